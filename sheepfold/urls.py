from django.urls import include, path

from sheepfold.health import healthz

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("", include("classroom.urls")),
    path("", include("games.urls")),
    path("", include("practice.urls")),
]
