from django.urls import path

from pbem.accounts import views

urlpatterns = [
    path("sign-in/", views.sign_in, name="sign-in"),
    path("sign-in/<str:token>/", views.enter, name="enter"),
    path("sign-out/", views.sign_out, name="sign-out"),
    path("settings/", views.settings_page, name="settings"),
    path("settings/export/", views.export, name="export-data"),
    path("settings/delete/", views.delete, name="delete-account"),
]
