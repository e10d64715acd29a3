"""Water tanks in the depot, which are money and fuel (B5)."""

from gameengine.core.events import EVERYONE
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.context import Context, Turn, View


@Step
def home_orbit(context: Context, seat: int) -> str:
    """Where a seat's water is kept, and where its boosts go."""
    return LEO


def need_water(view: View, amount: int, purpose: str, rule: str) -> None:
    water = view.public.players[view.me].water
    if water < amount:
        hint = cash_hint(view, view.me)
        raise Refusal(f"You have {water} WT, and need {amount} WT {purpose}.{hint}", rule)


@Step
def cash_hint(context: Context, seat: int) -> str:
    """To add where a seat is short of water: how it could have more at once."""
    return ""


def earn(turn: Turn, seat: int, amount: int, source: str) -> None:
    """Pays a seat from the pool. `source` ends the sentence: "in launch fees"."""
    turn.public.players[seat].water += amount
    text = f"{who(seat)} earns {amount} WT {source}."
    turn.emit("earned", text, to=EVERYONE, seat=seat, amount=amount)
