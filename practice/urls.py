from django.urls import path

from practice import views

app_name = "practice"
urlpatterns = [
    path("answers/", views.answers, name="answers"),
    path("sittings/<uuid:sitting_id>/", views.drill_or_check, name="sitting"),
    path("sittings/<uuid:sitting_id>/questions/", views.questions, name="questions"),
]
