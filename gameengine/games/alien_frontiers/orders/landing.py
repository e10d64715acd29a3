"""Launching a colony, and landing one that is paid for."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.decisions import TURN
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.games.alien_frontiers.orders.slots import TERRITORY
from gameengine.games.alien_frontiers.rules import (
    goods,
    hub,
    planet,
    points,
)
from gameengine.games.alien_frontiers.state import (
    GameTurn,
    GameView,
    Goods,
    Landing,
)

COLONY = "colony"


def rebate_on(view: GameView, territory: str) -> int:
    return points.LANDING_REBATE.value(view, view.me, 0, territory) if territory else 0


def rebated_territories(view: GameView) -> list[str]:
    """The territories that may be within reach only if the order names them."""
    has_any = points.LANDING_REBATE.value(view, view.me, 0, "")
    return [t for t in view.public.colonies if has_any and rebate_on(view, t)]


@order(
    "colony [at|on|in|to] {territory}",
    "land|colonize|colonise [a|my] [colony] [at|on|in] {territory}",
    answers=(COLONY, TURN),
    example="colony asimov crater",
)
@dataclass(frozen=True)
class Colony(Order):
    """Lands the colony that you have just paid for.

    It follows `launch`, or a dock at the Colony Constructor or Terraforming Station."""

    territory: Annotated[str, TERRITORY]

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        if not view.public.frames:
            return ()
        best = planet.best_landing(view)
        return map(cls, sorted(view.public.colonies, key=lambda territory: territory != best))

    def check(self, view: GameView) -> None:
        if not view.public.frames:
            raise Refusal(
                "No colony is ready to land. First `launch` one from the Colonist Hub, or `dock` "
                "at the Colony Constructor or Terraforming Station.",
                rule="Orbital Facilities",
            )
        planet.need_passage(view, self.territory)

    def apply(self, turn: GameTurn) -> None:
        landing = turn.public.frames.pop()
        assert isinstance(landing, Landing)
        if ore := min(landing.rebate, rebate_on(turn.view, self.territory)):
            goods.gain(turn.public.players[turn.seat], Goods(ore=ore))
            cause = points.causes(points.LANDING_REBATE, turn, turn.seat, 0, self.territory)
            goods.announce(turn, turn.seat, "rebate", f"saves {ore} ore{points.aside(cause)}")
        planet.land(turn, self.territory)


@order(
    "launch [to {territory}]",
    "launch [a|my|the] [colony] [from] [the] [hub] [at|on|onto|to] [{territory}]",
    example="launch to lem",
)
@dataclass(frozen=True)
class Launch(Order):
    """Pays to launch your colony from the last circle of the Colonist Hub.

    Name its territory with `to`, or on the next line with `colony`."""

    territory: Annotated[str, TERRITORY] = ""

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        is_short = view.public.players[view.me].ore < view.rules.components.prices["launch"].ore
        return map(cls, rebated_territories(view)) if is_short else (cls(),)

    def check(self, view: GameView) -> None:
        circle, last = view.public.players[view.me].circle, hub.last_circle(view, view.me)
        if circle < last:
            yours = f"yours is on circle {circle}" if circle else "you have none on the Hub"
            raise Refusal(
                f"A colony launches from circle {last}, and {yours}.",
                rule="Colonist Hub",
            )
        fuel, ore = view.rules.components.prices["launch"]
        goods.need(
            view,
            Goods(fuel, max(ore - rebate_on(view, self.territory), 0)),
            "A launch",
            "Colonist Hub",
        )
        if self.territory:
            planet.need_passage(view, self.territory)

    def apply(self, turn: GameTurn) -> None:
        hub.launch(turn)
        if self.territory:
            Colony(self.territory).apply(turn)
