"""The table's talk, private messages and notes. They are sent as the same lines as by mail."""

import re

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache

from gameengine.core.message import LONGEST_LINE
from gameengine.core.seats import who
from gameengine.core.words import CLOSING_QUOTES
from pbem.accounts.views import member
from pbem.play import sending
from pbem.play.access import own_seat
from pbem.play.sending import Page
from pbem.turns.sitting import Sitting

_MOST_SHOWN = 200
_LONGEST_TALK = LONGEST_LINE - 20
# A semicolon right after a quotation mark would end the talk and begin an order.
_END_OF_TALK = re.compile(rf"(?<=[{CLOSING_QUOTES}])\s*;")


@never_cache
@login_required
def talk_page(request: HttpRequest, pk: int) -> HttpResponse:
    game, seat = own_seat(request, pk)
    after, sitting = sending.last_closed(seat), Sitting(game)
    listeners = {"say": "The table"}
    listeners |= {f"tell {who(s.number)}": f"{s.name} alone" for s in sitting.people if s != seat}
    listeners["note"] = "A note to myself"
    verb, text = request.POST.get("to", "say"), " ".join(request.POST.get("text", "").split())
    if request.method == "POST":
        page, words = Page.behind(request, seat), _END_OF_TALK.sub(",", text.replace("\0", ""))
        if verb not in listeners:
            messages.error(request, "That player is no longer at the table.")
        elif not 0 < len(words) <= _LONGEST_TALK:
            messages.error(request, f"A message has 1 to {_LONGEST_TALK:,} characters.")
        else:
            sending.send(seat, page, f'{verb} "{words}"')
            return redirect("talk", pk)
    heard = game.talk.filter(Q(to=None) | Q(to=seat) | Q(author=seat))
    values = {
        "game": game,
        "seat": seat,
        "said": heard.select_related("author__account", "to__account").order_by("-pk")[
            :_MOST_SHOWN
        ],
        "listeners": listeners,
        "to": verb,
        "text": text,
        "longest": _LONGEST_TALK,
        "page": Page.now(sitting, seat, after).token,
        "is_busy": sending.is_busy(seat),
    }
    with timezone.override(member(request).zone):
        return render(request, "play/talk.html", values)
