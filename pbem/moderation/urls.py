from django.urls import path

from pbem.moderation import views

urlpatterns = [
    path("moderation/", views.attention, name="attention"),
    path("games/<int:pk>/rulings/", views.game_rulings, name="game-rulings"),
    path("leagues/<slug:slug>/desk/players/", views.players, name="league-players"),
    path("leagues/<slug:slug>/desk/players/<int:pk>/", views.player, name="league-player"),
]
