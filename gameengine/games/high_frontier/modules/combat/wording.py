"""The two sides of a battle, in words."""

from gameengine.core.seats import who
from gameengine.core.words import join_with
from gameengine.games.high_frontier.components.model import RAYGUN
from gameengine.games.high_frontier.context import Context
from gameengine.games.high_frontier.modules.combat.forces import Force, Weapon, force_of
from gameengine.games.high_frontier.modules.combat.state import Battle


def weapons_text(force: Force) -> str:
    """As in "Neutral Beam (raygun 2d6) and the factory (raygun)"."""
    by_name: dict[str, list[str]] = {}
    for weapon in force.weapons():
        by_name.setdefault(weapon.unit.name, []).append(_platform(weapon))
    return (
        join_with([f"{name} ({', '.join(ways)})" for name, ways in by_name.items()]) or "no weapon"
    )


def line_up(context: Context, battle: Battle, seat: int) -> str:
    own, foe = (force_of(context, battle, side) for side in (seat, battle.foe_of(seat)))
    targets = dict.fromkeys(f"{t.unit.name} {t.hardness}" for t in foe.targets())
    hardness = f" A raygun or missile must roll more than: {', '.join(targets)}." * bool(targets)
    return f"You have {weapons_text(own)}. {who(foe.seat)} has {weapons_text(foe)}.{hardness}"


def _platform(weapon: Weapon) -> str:
    dice = " 2d6" * (weapon.platform == RAYGUN and weapon.dice > 1)
    return f"{weapon.platform}{dice}{f' +{weapon.bonus}' * bool(weapon.bonus)}"
