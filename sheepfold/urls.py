from django.urls import include, path

urlpatterns = [
    path("", include("classroom.urls")),
    path("", include("games.urls")),
    path("", include("practice.urls")),
]
