from django.urls import path

from classroom.assignments import views

urlpatterns = [
    path("classes/<int:class_id>/sessions/", views.sessions, name="sessions"),
    path("sessions/<int:assignment_id>/withdraw/", views.withdraw, name="withdraw-session"),
]
