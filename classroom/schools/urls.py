from django.urls import path

from classroom.schools import views

SCHOOL = "schools/<int:school_id>/"

urlpatterns = [
    path(SCHOOL, views.classes, name="school-classes"),
    path(SCHOOL + "teachers/", views.teachers, name="school-teachers"),
    path(SCHOOL + "teachers/<int:adult_id>/", views.change_teacher, name="change-teacher"),
    path(SCHOOL + "children/", views.children, name="school-children"),
]
