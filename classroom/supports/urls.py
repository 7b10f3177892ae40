from django.urls import path

from classroom.supports import views

urlpatterns = [
    path(
        "classes/<int:class_id>/children/<int:child_id>/supports/",
        views.child_supports,
        name="child-supports",
    ),
]
