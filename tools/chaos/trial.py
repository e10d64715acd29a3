"""One run: the games are started, played under faults until they end, and audited."""

import random
import time
from collections import Counter
from dataclasses import dataclass

from django.conf import settings
from django.db import close_old_connections, connection
from django.db.models import Sum

from pbem.api.tokens import create_token
from pbem.games.creating import BOT, start_game
from pbem.games.models import Seat, Step
from pbem.mail.models import Letter
from pbem.turns.models import OPEN_OUTCOMES, Submission
from tools.chaos import audit, part
from tools.chaos.faults import Faults
from tools.chaos.players import Players
from tools.rig.servers import listens, wait_for
from tools.rig.site import Rig

_KIND = "alien-frontiers"
_SECONDS_TO_SETTLE = 120


@dataclass(frozen=True)
class Plan:
    games: int
    workers: int
    reports: int
    seconds: int
    fault_every: float
    seed: int
    without_step_guard: bool


def run(rig: Rig, plan: Plan) -> list[str]:
    if plan.without_step_guard:
        _take_out_the_guard()
    rig.serve(["web", "smtp", "beat"], part.__name__)
    for _ in range(plan.workers):
        rig.serve(["worker", "--concurrency=1"], part.__name__)
    tokens, rng = _start_games(plan), random.Random(plan.seed)
    wait_for(lambda: listens(rig.port) and not rig.outgoing.mails.empty(), "the first report")
    players, faults = Players(rig, tokens, plan.reports, rng), Faults(rig, plan.fault_every, rng)

    def tick() -> None:
        players.act()
        for each in rig.parts:
            each.keep_running()
        time.sleep(0.05)

    started = time.monotonic()
    while time.monotonic() < started + plan.seconds:
        if len(players.finished) == 2 * plan.games and not faults.untried:
            break
        faults.act()
        tick()
    faults.repair()
    close_old_connections()
    last_call = time.monotonic() + _SECONDS_TO_SETTLE
    while time.monotonic() < last_call and not (players.are_idle and _is_quiet(rig)):
        tick()
    players.stop()
    _tell_what_happened(players, faults, time.monotonic() - started)
    return audit.findings(players)


def _take_out_the_guard() -> None:
    """Both halves: the check in the commit, and the constraint that backs it."""
    (settings.DATA / part.UNGUARDED).touch()
    with connection.schema_editor() as editor:
        editor.remove_constraint(Step, Step._meta.constraints[0])


def _start_games(plan: Plan) -> dict[str, str]:
    """Each has one player by mail, one by API, and a bot. Returns the tokens by address."""
    tokens = {}
    for number in range(plan.games):
        by_mail, by_api = f"mail{number}@example.org", f"api{number}@example.org"
        game = start_game(_KIND, [by_mail, by_api, BOT], {}, f"{plan.seed}-{number}")
        account = game.current_seats()[1].account
        assert account is not None
        tokens[by_api] = create_token(account, "chaos")
    return tokens


def _is_quiet(rig: Rig) -> bool:
    waiting = Submission.objects.filter(outcome__in=OPEN_OUTCOMES)
    unsent = Letter.objects.filter(state=Letter.State.QUEUED)
    return not (waiting.exists() or unsent.exists()) and rig.outgoing.mails.empty()


def _tell_what_happened(players: Players, faults: Faults, seconds: float) -> None:
    outcomes = Counter(Submission.objects.values_list("outcome", flat=True))
    figures = {
        "seconds": round(seconds),
        "steps": Step.objects.count(),
        "messages acknowledged": len(+players.acknowledged),
        "of those, delivered twice": sum(times > 1 for times in players.acknowledged.values()),
        **{f"submissions {outcome}": number for outcome, number in sorted(outcomes.items())},
        "timeouts": Seat.objects.aggregate(all=Sum("timeouts"))["all"],
        "mails received": len(players.message_ids),
        **dict(sorted(faults.done.items())),
    }
    for what, number in figures.items():
        print(f"{number:>7,}  {what}")
