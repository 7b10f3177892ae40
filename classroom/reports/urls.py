from django.urls import path

from classroom.reports import views

urlpatterns = [
    path("classes/<int:class_id>/results/", views.dashboard, name="dashboard"),
    path("children/<int:child_id>/results/", views.child_results, name="child-results"),
    path("family/", views.family, name="family"),
    path("family/<int:child_id>/", views.child_progress, name="child-progress"),
]
