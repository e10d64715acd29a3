"""Addresses of pages, for mail and for sharing.

`reverse` would load every view and the API into each worker, which is a fifth of its memory.
A test holds these paths to the site's own.
"""

from django.conf import settings

PATHS = {
    "animation-gif": "/archive/games/{}/animation.gif",
    "enter": "/sign-in/{}/",
    "game": "/games/{}/",
    "game-rulings": "/games/{}/rulings/",
    "invitation": "/invitations/{}/",
    "league": "/leagues/{}/",
    "league-desk": "/leagues/{}/desk/",
    "replay-step": "/archive/games/{}/steps/{}/",
    "season": "/leagues/{}/seasons/{}/",
    "unsubscribe": "/unsubscribe/{}/",
}


def absolute(view: str, *args: object) -> str:
    return settings.SITE_URL + PATHS[view].format(*args)
