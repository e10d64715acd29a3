"""The sandbox's pages. Nothing here reaches the real game, but for lines copied to the draft."""

import secrets

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST

from gameengine.core.news import as_seen_by, others_doings
from gameengine.core.sandbox import Sandbox
from gameengine.core.table import Table
from pbem.games.history import rules_of
from pbem.games.models import Game, Seat, names_at
from pbem.mail.reading import split_lines
from pbem.play import sending
from pbem.play.access import own_seat
from pbem.play.builder import Builder, Focus
from pbem.play.models import StoredSandbox
from pbem.play.panels import builder_panels, html_of
from pbem.problems import Problem
from pbem.turns.sitting import Sitting


@never_cache
@gzip_page
@login_required
def sandbox_page(request: HttpRequest, pk: int) -> HttpResponse:
    game, seat = own_seat(request, pk)
    values: dict[str, object] = {"game": game, "seat": seat}
    if stored := StoredSandbox.objects.filter(seat=seat).first():
        sandbox = stored.unpacked()
        table = _table(game, sandbox)
        progress, pending = table.match.state.progress, table.match.pending()
        recent = [e for e in sandbox.entries if e.turn >= progress.turn - progress.players]
        told = as_seen_by(seat.number, recent)
        for entry in told:
            entry.order = ""
        builder = Builder(table, seat.number, stored.text, is_over=not pending)
        values |= builder_panels(builder, Focus.of(request.GET)) | {
            "page": stored.version,
            "sandbox": sandbox,
            "is_behind": stored.step != game.step,
            "is_over": not pending,
            "has_move": bool(table.match.decisions(seat.number)),
            "prompt": html_of(
                " ".join(d.prompt for d in table.match.decisions(seat.number)), table.names
            ),
            "round": f"{table.match.rules.round_name} {progress.round}",
            "news": html_of(others_doings(told), table.names),
            "lines": _lines(sandbox, table),
        }
    return render(request, "play/sandbox.html", values)


@login_required
@require_POST
def change_sandbox(request: HttpRequest, pk: int) -> HttpResponse:
    game, seat = own_seat(request, pk)
    stored = StoredSandbox.objects.filter(
        seat=seat, version=request.POST.get("page", "")[:32].replace("\0", "")
    )
    focus, action = Focus(), request.POST.get("do")
    try:
        if "start" in request.POST:
            _start(game, seat, has_bots=request.POST["start"] == "bots")
        elif found := stored.first():
            sandbox, text = found.unpacked(), sending.typed_in(request)
            table = _table(game, sandbox)
            if action == "copy":
                return _copy_to_draft(game, seat, _lines(sandbox, table))
            if action != "play":
                text, focus = Builder(table, seat.number, text).press(request.POST)
                stored.update(text=text)
            elif _play(request, sandbox, table, text):
                stored.update(data=found.packed(sandbox), text="", version=secrets.token_hex(8))
            else:
                stored.update(text=text)
    except Problem as problem:
        messages.error(request, str(problem))
    return redirect(f"{reverse('sandbox', args=[pk])}?{focus.query()}")


def _table(game: Game, sandbox: Sandbox) -> Table:
    seats = game.current_seats()
    return sandbox.table(rules_of(game, len(seats)), names_at(seats))


def _start(game: Game, seat: Seat, *, has_bots: bool) -> None:
    sitting = Sitting(game)
    if not sitting.pending():
        raise Problem("The game is over. Its page in the archive lets you play on from any step.")
    view, desk = sitting.table.match.view(seat.number), sitting.table.desks[seat.number]
    sandbox = Sandbox.of(view, desk, secrets.token_hex(16), has_bots=has_bots)
    sandbox.play_rivals(_table(game, sandbox))
    fields = {"step": game.step, "data": StoredSandbox.packed(sandbox), "text": ""}
    StoredSandbox.objects.update_or_create(
        seat=seat, defaults=fields | {"version": secrets.token_hex(8)}
    )


def _play(request: HttpRequest, sandbox: Sandbox, table: Table, text: str) -> bool:
    receipt = table.receive(sandbox.seat, split_lines(text))
    if not receipt.applied:
        return False
    sandbox.play_rivals(table)
    for notice in table.notices:
        if notice.seat == sandbox.seat:
            messages.info(request, table.names.in_text(notice.text).replace("`", ""))
    return True


def _lines(sandbox: Sandbox, table: Table) -> list[str]:
    return [table.names.in_order(line) for line in sandbox.as_orders(table.match.rules)]


@transaction.atomic
def _copy_to_draft(game: Game, seat: Seat, lines: list[str]) -> HttpResponse:
    draft = sending.lock_draft(seat)
    draft.text, draft.step, draft.after = "\n".join(lines), game.step, sending.last_closed(seat)
    draft.save()
    return redirect(f"{reverse('game', args=[game.pk])}#tray")
