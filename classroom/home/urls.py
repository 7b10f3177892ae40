from django.urls import path

from classroom.home import views

urlpatterns = [
    path("home/", views.home, name="child-home"),
    path("home/play/", views.big_button, name="play"),
    path("home/robots/", views.bots, name="play-bots"),
    path("home/sheepland/", views.sheepland, name="play-sheepland"),
    path("home/drill/", views.drill, name="drill"),
    path("home/puzzles/", views.puzzles, name="puzzles"),
    path("home/tutorial/", views.tutorial, name="tutorial"),
]
