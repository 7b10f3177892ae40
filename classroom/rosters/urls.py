from django.urls import path

from classroom.rosters import views

urlpatterns = [
    path("classes/<int:class_id>/children/add/", views.add_children, name="add-children"),
    path("classes/<int:class_id>/children/save/", views.save_children, name="save-children"),
    path("classes/<int:class_id>/children/export/", views.export_children, name="export-children"),
]
