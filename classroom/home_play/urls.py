from django.urls import path

from classroom.home_play import views

urlpatterns = [
    path("family/<int:child_id>/play/", views.start, name="start-home-play"),
    path("family/<int:child_id>/join/", views.join, name="join-home-play"),
    path("home/stop/", views.stop, name="stop-home-play"),
]
