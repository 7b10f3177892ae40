from django.urls import path

from classroom.privacy import child_pages, views

urlpatterns = [
    path("schools/<int:school_id>/notice/", views.notice, name="privacy-notice"),
    path("schools/<int:school_id>/privacy/", views.school_privacy, name="school-privacy"),
    path("classes/<int:class_id>/privacy/", views.class_privacy, name="class-privacy"),
    path("children/<int:child_id>/data/", child_pages.child_data, name="child-data"),
    path("children/<int:child_id>/data/export/", child_pages.export, name="export-child"),
]
