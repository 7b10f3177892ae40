from django.urls import path

from games.course import views

urlpatterns = [
    path("", views.course_map, name="puzzle-map"),
    path("chapters/<slug:chapter>/", views.course_map, name="puzzle-chapter"),
]
