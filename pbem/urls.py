from django.urls import include, path

from pbem.accounts import views as accounts
from pbem.games import views as games
from pbem.host.health import healthz
from pbem.inbox import mailbox, webhooks
from pbem.mail.views import unsubscribe
from pbem.turns import views as turns

urlpatterns = [
    path("", games.home, name="home"),
    path("healthz", healthz),
    path("webhooks/<path:route>", webhooks.receive),
    path("sign-in/", accounts.sign_in, name="sign-in"),
    path("sign-in/<str:token>/", accounts.enter, name="enter"),
    path("sign-out/", accounts.sign_out, name="sign-out"),
    path("settings/", accounts.settings_page, name="settings"),
    path("unsubscribe/<str:token>/", unsubscribe, name="unsubscribe"),
    path("new/<slug:kind>/", games.new_game, name="new-game"),
    path("invitations/<str:token>/", games.invitation, name="invitation"),
    path("games/<int:pk>/", turns.game_page, name="game"),
    path("games/<int:pk>/seats/", games.change_seats, name="seats"),
    path("games/<int:pk>/orders/", turns.send_orders, name="orders"),
    path("games/<int:pk>/pictures/<int:step>/<slug:name>.png", turns.picture, name="picture"),
    path("archive/", include("pbem.archive.urls")),
    path("api/v1/", include("pbem.api.urls")),
    path("mailbox/", mailbox.index, name="mailbox"),
    path("mailbox/start/", games.quick_start, name="quick-start"),
    path("mailbox/<str:key>/", mailbox.message, name="mailbox-message"),
    path("mailbox/<str:key>/<str:name>", mailbox.picture, name="mailbox-picture"),
]
