from django.urls import path

from classroom.accounts import joining, views

urlpatterns = [
    path("sign-in/", views.sign_in, name="sign-in"),
    path("sign-out/", views.sign_out, name="sign-out"),
    path("account/", views.account, name="account"),
    path("join/", joining.enter_code, name="invitation-code"),
    path("join/<str:code>/", joining.join, name="join"),
]
