"""What the Combat module adds to the game."""

from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.modules.combat import (
    abilities,  # noqa: F401 - it plugs itself in
    defence,
    interception,
    kamikaze,
    points,
    report,
    steering,  # noqa: F401 - it plugs itself in
)
from gameengine.games.high_frontier.modules.combat.attack import Attack
from gameengine.games.high_frontier.modules.combat.state import Ambush, Battle, Dive, Sighted


def _check_invariants(view: View) -> None:
    fought = view.public.combat.fought
    assert len(fought) == len(set(fought)), "a battle was fought twice"
    assert sum(isinstance(f, Battle) for f in view.public.frames) <= 1, "battles overlap"


COMBAT = Expansion(
    points.COMBAT,
    orders=(
        defence.Defend,
        defence.Fire,
        defence.HoldFire,
        interception.LetPass,
        interception.Intercept,
        Attack,
        kamikaze.Kamikaze,
    ),
    topics=(defence.DEFENCE_TOPIC, interception.INTERCEPTION_TOPIC),
    interrupts={Battle: defence.FIGHTING, Sighted: interception.WATCHING},
    sequels={Ambush: interception.spring, Dive: kamikaze.strike},
    invariants=(_check_invariants,),
    sections=(report.section,),
)
