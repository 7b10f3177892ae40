from django.urls import include, path

from sheepfold.health import healthz
from sheepfold.manifest import manifest

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("manifest.webmanifest", manifest, name="manifest"),
    path("", include("classroom.urls")),
    path("", include("games.urls")),
    path("", include("practice.urls")),
]
