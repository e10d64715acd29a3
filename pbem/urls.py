from django.urls import include, path

from pbem.host.health import healthz
from pbem.host.metrics import metrics
from pbem.inbox import mailbox, webhooks
from pbem.mail.views import unsubscribe

urlpatterns = [
    path("", include("pbem.games.urls")),
    path("", include("pbem.accounts.urls")),
    path("", include("pbem.play.urls")),
    path("healthz", healthz),
    path("metrics", metrics),
    path("webhooks/<path:route>", webhooks.receive),
    path("unsubscribe/<str:token>/", unsubscribe, name="unsubscribe"),
    path("archive/", include("pbem.archive.urls")),
    path("leagues/", include("pbem.leagues.urls")),
    path("", include("pbem.moderation.urls")),
    path("api/v1/", include("pbem.api.urls")),
    path("mailbox/", mailbox.index, name="mailbox"),
    path("mailbox/<str:key>/", mailbox.message, name="mailbox-message"),
    path("mailbox/<str:key>/<str:name>", mailbox.picture, name="mailbox-picture"),
]
