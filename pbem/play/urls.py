from django.urls import path

from pbem.turns import views as turns

urlpatterns = [
    path("games/<int:pk>/", turns.game_page, name="game"),
    path("games/<int:pk>/orders/", turns.send_orders, name="orders"),
    path("games/<int:pk>/pictures/<int:step>/<slug:name>.png", turns.picture, name="picture"),
]
