from django.urls import path
from django.views.generic import TemplateView

page = TemplateView.as_view(template_name="classroom/page.html")
urlpatterns = [
    path("", page, name="front"),
    path("sign-in/", page, name="sign-in"),
    path("sign-out/", page, name="sign-out"),
    path("account/", page, name="account"),
    path("who/", page, name="choose-child"),
    path("next-child/", page, name="next-child"),
    path("classes/<int:class_id>/children/", page, name="class-children"),
    path("classes/<int:class_id>/settings/", page, name="class-settings"),
    path("classes/<int:class_id>/cards/", page, name="sign-in-cards"),
    path("classes/<int:class_id>/parents/", page, name="parent-invitations"),
]
