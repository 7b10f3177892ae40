from django.urls import path

from classroom.projected_puzzles import views

urlpatterns = [
    path("classes/<int:class_id>/puzzles/", views.contents, name="class-puzzles"),
    path("classes/<int:class_id>/puzzles/<slug:chapter>/<int:number>/", views.project, name="project-puzzle"),
]
