from django.urls import path

from classroom.accounts import joining, resetting, views

urlpatterns = [
    path("sign-in/", views.sign_in, name="sign-in"),
    path("sign-out/", views.sign_out, name="sign-out"),
    path("account/", views.account, name="account"),
    path("presence/", views.presence, name="presence"),
    path("password/", resetting.forgotten, name="forgotten-password"),
    path("password/<slug:code>/", resetting.new_password, name="new-password"),
    path("join/", joining.enter_code, name="invitation-code"),
    path("join/<str:code>/", joining.join, name="join"),
]
