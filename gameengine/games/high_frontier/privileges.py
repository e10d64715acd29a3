"""The faction privileges (Glossary). The powersat's handler is with the rules for thrust."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.points import (
    ANYONE_BOOSTS,
    ANYONE_SETTLES,
    HAND_LIMIT,
    MAY_COMMIT_FELONIES,
    PRIVILEGES,
)
from gameengine.games.high_frontier.state import Public
from gameengine.games.high_frontier.water import earn

if TYPE_CHECKING:
    from gameengine.games.high_frontier.ruleset import HighFrontier

POWERSAT = "powersat"
BASIC_PRIVILEGES = ("launch fees", "skunkworks", POWERSAT, "felonies", "taxes")


@dataclass(slots=True)
class _Position:
    rules: "HighFrontier"
    public: Public


def own_privileges(rules: "HighFrontier", public: Public, seat: int) -> tuple[str, ...]:
    """Those of the faction that this game uses, and those gained in play."""
    player = public.players[seat]
    held = (*rules.components.faces[player.faction].privileges, *player.privileges)
    in_use = tuple(name for name in held if name in rules.privileges)
    return PRIVILEGES.value(_Position(rules, public), seat, in_use)


def holds_privilege(rules: "HighFrontier", public: Public, seat: int, name: str) -> bool:
    lenders = [loan.lender for loan in public.players[seat].loans if loan.subject == name]
    return any(name in own_privileges(rules, public, holder) for holder in (seat, *lenders))


def has_privilege(context: Context, seat: int, name: str) -> bool:
    """Its own, or borrowed."""
    return holds_privilege(context.rules, context.public, seat, name)


@ANYONE_BOOSTS.on("launch fees")
def collect_launch_fee(turn: Turn, seat: int, booster: int) -> None:
    earn(turn, seat, 1, "in launch fees")


@ANYONE_SETTLES.on("taxes")
def collect_tax(turn: Turn, seat: int, settler: int) -> None:
    earn(turn, seat, 1, "in taxes")


@HAND_LIMIT.on("skunkworks")
def lift_hand_limit(view: View, seat: int, limit: int | None) -> None:
    return None


@MAY_COMMIT_FELONIES.on("felonies")
def allow_felonies(view: View, seat: int, allowed: bool) -> bool:
    return True
