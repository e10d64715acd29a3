"""Standing orders and the plan. Each change is sent as the lines that would make it by mail."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from gameengine.core.desk import ASK, StandingOrder
from gameengine.core.prose import code
from gameengine.core.table import Table
from pbem.mail.reading import split_lines
from pbem.play import sending
from pbem.play.access import own_seat
from pbem.play.panels import html_of
from pbem.play.sending import Page
from pbem.problems import Problem
from pbem.turns.sitting import Sitting


@never_cache
@login_required
def ahead_page(request: HttpRequest, pk: int) -> HttpResponse:
    game, seat = own_seat(request, pk)
    after, sitting = sending.last_closed(seat), Sitting(game)
    table, refusal = sitting.table, ""
    if request.method == "POST":
        page = Page.behind(request, seat)
        try:
            typed = _lines_for(request, table, seat.number)
            _check(table, seat.number, typed, is_over=not sitting.pending())
            sending.send(seat, page, typed)
            messages.success(request, "Saved.")
            return redirect("ahead", pk)
        except Problem as problem:
            refusal = html_of(str(problem), table.names)
    desk, rules, in_order = table.desks[seat.number], table.match.rules, table.names.in_order
    waiting = desk.script.lines if desk.script and desk.script.next else []
    plan = "\n".join("; ".join(line.order for line in turn) for turn in desk.plan)
    values = {
        "game": game,
        "seat": seat,
        "page": Page.now(sitting, seat, after).token,
        "is_busy": sending.is_busy(seat),
        "refusal": refusal,
        "typed": request.POST,
        "standing": [
            (order.number, in_order(_as_typed(order, table)), order.expiry(rules.round_name))
            for order in desk.standing
        ],
        "topics": [
            (
                html_of(f"When {t.about}", table.names),
                [in_order(f"when {t.kind}: {x}") for x in dict.fromkeys((*t.examples, ASK))],
            )
            for t in rules.topics.values()
        ],
        "waiting": in_order("; ".join(line.order for line in waiting)),
        "plan": request.POST.get("plan", in_order(plan)),
    }
    return render(request, "play/ahead.html", values)


def _as_typed(order: StandingOrder, table: Table) -> str:
    left = order.last_round - table.match.state.progress.round
    return order.text + " once" * order.once + f" for {max(left, 1)} rounds" * bool(order.rounds)


def _lines_for(request: HttpRequest, table: Table, seat: int) -> str:
    if "drop" in request.POST:
        return "cancel plan"
    if "plan" in request.POST:
        turns = [line.strip() for line in sending.typed_in(request, "plan").split("\n")]
        lines = [t if t.lower().startswith("next turn") else f"next turn: {t}" for t in turns if t]
        return "\n".join(lines) or "cancel plan"
    # One that has expired, or was cancelled in another tab, needs no cancelling.
    numbers = {str(order.number) for order in table.desks[seat].standing}
    lines = [f"cancel {number}" for number in request.POST.getlist("number") if number in numbers]
    if "cancel" not in request.POST:
        order = " ".join(sending.typed_in(request, "standing").split())
        if not order.lower().startswith("when "):
            raise Problem("A standing order starts with `when`, as the examples do.")
        lines.append(order)
    if not lines:
        raise Problem("That standing order is gone already.")
    return "\n".join(lines)


def _check(table: Table, seat: int, typed: str, *, is_over: bool) -> None:
    receipt = table.receive(seat, ["check", *split_lines(typed)], is_over=is_over)
    message = receipt.message
    if refused := receipt.refused:
        raise Problem(f"{code(refused.typed[:200])}: {refused.refusal}")
    if message.skipped or message.script or message.requests:
        stray = (message.skipped or message.typed)[-1]
        raise Problem(f"{code(stray[:200])} is not a standing order or a plan.")
