from django.urls import path

from classroom.lesson import projector, tablets, views

urlpatterns = [
    path("classes/<int:class_id>/lesson/", views.live, name="live-lesson"),
    path("classes/<int:class_id>/lesson/tables/", views.table_plan, name="table-plan"),
    path("classes/<int:class_id>/lesson/command/", views.command, name="lesson-command"),
    path("classes/<int:class_id>/lesson/<int:child_id>/", views.command_for_child, name="lesson-child"),
    path("classes/<int:class_id>/projector/", projector.projector, name="projector"),
    path("home/heartbeat/", tablets.heartbeat, name="heartbeat"),
]
