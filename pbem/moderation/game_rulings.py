"""What a moderator can do to one game."""

from collections.abc import Callable, Sequence
from datetime import timedelta

from django.db import transaction

from gameengine.core.ruleset import ranks_by
from gameengine.core.seats import who
from gameengine.core.words import join_with
from pbem.accounts.people import address_for, require_good_standing
from pbem.durations import in_words
from pbem.games import joining
from pbem.games.models import Game, Seat
from pbem.leagues.models import Table
from pbem.leagues.progress import score_again
from pbem.moderation.audit import Act, in_markdown, record
from pbem.moderation.models import Dispute
from pbem.moderation.powers import league_of, may_rule_on
from pbem.problems import Problem
from pbem.queueing import enqueue
from pbem.turns import interventions
from pbem.turns.models import Pause
from pbem.turns.parking import unpark
from pbem.turns.processor import intervene
from pbem.turns.sitting import Sitting

# Changes the sitting, and returns the deed for the log.
_Change = Callable[[Sitting], str]


def pause(act: Act, game: Game, length: timedelta) -> None:
    def change(sitting: Sitting) -> str:
        interventions.pause_clocks(sitting, length, Pause.Reason.RULING)
        return f"stopped the clocks for {in_words(length)}" if length else "ended the pause"

    _rule(act, game, change)


def extend(act: Act, game: Game, length: timedelta) -> None:
    def change(sitting: Sitting) -> str:
        interventions.extend_clocks(sitting, length)
        return f"added {in_words(length)} to the running clocks"

    _rule(act, game, change)


def hand_to_bot(act: Act, game: Game, seat: Seat) -> None:
    def change(sitting: Sitting) -> str:
        interventions.hand_to_bot(sitting, _held(sitting, seat), is_offered=False)
        return "gave the seat of {name} to the bot"

    _rule(act, game, change, seat)


def replace(act: Act, game: Game, seat: Seat, email: str) -> None:
    """With no address, a league offers the seat to its waiting list, and another game to anyone."""

    def change(sitting: Sitting) -> str:
        interventions.hand_to_bot(sitting, _held(sitting, seat), is_offered=True)
        sitting.effects += [lambda: _invite(act, sitting.game, email)] * bool(email)
        return "offered the seat of {name} to a replacement; a caretaker plays until then"

    _rule(act, game, change, seat)


def roll_back(act: Act, game: Game, number: int) -> None:
    def change(sitting: Sitting) -> str:
        if not 0 <= number <= sitting.game.step:
            raise Problem(f"This game has the steps 0 to {sitting.game.step}.")
        interventions.roll_back(sitting, number)
        return f"rolled the game back to step {number}"

    _rule(act, game, change)


def rule_result(act: Act, game: Game, places: Sequence[int]) -> None:
    """Ends a running game, or corrects a finished one. `places` are by seat, and may tie."""

    def change(sitting: Sitting) -> str:
        if len(places) != len(sitting.seats):
            raise Problem("Give a place for each seat.")
        ranks = sitting.ruled_ranks = ranks_by([(-place,) for place in places])
        order = sorted(range(len(ranks)), key=ranks.__getitem__)
        named = join_with([f"{who(seat)} in place {ranks[seat]}" for seat in order])
        sitting.game.ruling = f"A moderator has ruled the result: {named}."
        if sitting.pending():
            sitting.game.ended_early = "A moderator ended it."
        sitting.effects.append(lambda: _count_again(game))
        return f"ruled the result: places {', '.join(map(str, ranks))}, in seat order"

    _rule(act, game, change, must_be_running=False)


def take_time(act: Act, game: Game, seat: Seat, length: timedelta) -> None:
    def change(sitting: Sitting) -> str:
        interventions.shorten_bank(sitting, _held(sitting, seat), length)
        return f"took {in_words(length)} from the time bank of {{name}}"

    _rule(act, game, change, seat)


def mute(act: Act, game: Game, seat: Seat, *, is_muted: bool) -> None:
    def change(sitting: Sitting) -> str:
        _held(sitting, seat).is_muted = is_muted
        return "muted {name}" if is_muted else "let {name} talk again"

    _rule(act, game, change, seat, must_be_running=False)


def announce(act: Act, game: Game) -> None:
    _rule(act, game, lambda _: "spoke to the table", must_be_running=False)


@transaction.atomic
def answer_dispute(act: Act, game: Game, seat: Seat) -> None:
    """The answer is logged. What the player wrote is not, as it may hold their secrets."""
    _require_power(act, game)
    if not Dispute.objects.filter(seat=seat, seat__game=game, is_open=True).update(is_open=False):
        raise Problem(f"{seat} has no open dispute.")
    ruling = act.ruling("answered {name}", league_of(game), game, seat.account)
    record(ruling, filter(None, [seat.account]))


@transaction.atomic
def try_again(act: Act, game: Game) -> None:
    _require_power(act, game)
    if unpark(game) == (0, 0):
        raise Problem("Nothing of this game is parked.")
    ruling = act.ruling("had what was parked tried again", league_of(game), game)
    record(ruling, filter(None, (seat.person for seat in game.current_seats())))


def _rule(
    act: Act,
    game: Game,
    change: _Change,
    about: Seat | None = None,
    *,
    must_be_running: bool = True,
) -> None:
    """Players read it at the head of a fresh report; one who has lost their seat, in a mail."""
    _require_power(act, game)
    league = league_of(game)

    def work(sitting: Sitting) -> None:
        if sitting.game.step < 0 or (must_be_running and not sitting.pending()):
            raise Problem(f"{game} is not running.")
        before = [seat.account for seat in sitting.people]
        ruling = act.ruling(change(sitting), league, game, about.account if about else None)
        stayed = [seat.account for seat in sitting.people]
        for seat in sitting.people:
            sitting.unreported[seat.number].notices.insert(0, in_markdown(ruling))
            sitting.unreported[seat.number].subject_prefix = "from a moderator; "
            sitting.tell(seat, "")
        gone = [account for account in before if account and account not in stayed]
        sitting.effects.insert(0, lambda: record(ruling, gone))

    intervene(game.pk, work)


def _require_power(act: Act, game: Game) -> None:
    if not may_rule_on(act.moderator, game):
        raise Problem("You can rule only on games of your own league in which you do not play.")


def _held(sitting: Sitting, seat: Seat) -> Seat:
    if held := next((s for s in sitting.seats if s.pk == seat.pk and s.account_id), None):
        return held
    raise Problem(f"{seat} does not hold that seat.")


def _invite(act: Act, game: Game, email: str) -> None:
    address, league = address_for(email), league_of(game)
    require_good_standing(address.account)
    if game.seats.filter(account=address.account).exists():
        raise Problem(f"{address} already has, or had, a seat at this table.")
    if league and league.members.filter(account=address.account, is_banned=True).exists():
        raise Problem(f"{address} is banned from {league}.")
    if address.account == act.moderator:
        raise Problem("You cannot give a seat to yourself.")
    joining.invite(game, act.moderator, address)


def _count_again(game: Game) -> None:
    if table := Table.objects.filter(game=game).first():
        score_again(table)
    enqueue("index_game", game.pk)
