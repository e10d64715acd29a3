from django.urls import path

from pbem.games import views

urlpatterns = [
    path("", views.home, name="home"),
    path("lobby/", views.lobby, name="lobby"),
    path("new/<slug:kind>/", views.new_game, name="new-game"),
    path("invitations/<str:token>/", views.invitation, name="invitation"),
    path("games/<int:pk>/seats/", views.change_seats, name="seats"),
    path("mailbox/start/", views.quick_start, name="quick-start"),
]
