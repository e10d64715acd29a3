"""The rewards of W7 that change a site. A change does not serve a rival who claims the site."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Any, Self

from msgspec.structs import replace

from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.games.high_frontier import sites
from gameengine.games.high_frontier.colonization import searches
from gameengine.games.high_frontier.colonization.glory import FIND_AN_OCEAN
from gameengine.games.high_frontier.components.model import Site
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.operations.industry import Recipe
from gameengine.games.high_frontier.points import INDUSTRIALIZES, TURN_ENDS
from gameengine.games.high_frontier.variants.exomigration import faces
from gameengine.games.high_frontier.variants.exomigration.points import GLORIES
from gameengine.games.high_frontier.variants.exomigration.state import Feature
from gameengine.games.high_frontier.variants.simulation.helium import HELIUM_SCARCITY

# The purpose of the die.
REWARD_ROLL = "reward"
_LIFE, _OCEAN, _TNO, _TYPE_S = (
    "an astrobiology site",
    "an ocean site",
    "a TNO science site",
    "of type S",
)
_TYPE_H = "of type H"
_TYPES = (_TYPE_S, _TYPE_H)
_CHANGES: dict[str, dict[str, Any]] = {
    _LIFE: {"astrobiology": True},
    _OCEAN: {"ocean": True},
    _TNO: {"science": "tno"},
    _TYPE_S: {"spectral": "S"},
    _TYPE_H: {"spectral": "H"},
}
_DEEP_OCEAN = "mercury-north-pole"
# By glory: the change, and the bodies or the site that it can fall on.
_REWARDS = {
    faces.MESSENGER: (_OCEAN, (_DEEP_OCEAN,)),
    faces.GOD_OF_WAR: (_LIFE, ("Mars",)),
    faces.DOOMSAYER: (_TNO, ("Chiron", "Methone")),
    faces.KING: (_OCEAN, ("Ganymede", "Callisto")),
    faces.FATHER_SKY: (_TNO, ("Triton",)),
    faces.HEROISM: (_LIFE, ("Io",)),
}


def is_in_force(context: Context, feature: Feature) -> bool:
    claim = context.public.claims.get(feature.site)
    return not claim or claim.owner == feature.seat or feature.kind in _TYPES


def in_brief(feature: Feature) -> str:
    return feature.kind.partition(" ")[2].removesuffix(" site")


def site_of(context: Context, site: str) -> Site:
    facts = context.rules.components.sites[site]
    for feature in context.public.exomigration.features:
        if feature.site == site and is_in_force(context, feature):
            facts = replace(facts, **_CHANGES[feature.kind])
    return facts


def dice_for(view: View, goal: str, site: str) -> int:
    return searches.dice_for.basic(view, goal, site) + (
        (goal, site) == (FIND_AN_OCEAN, _DEEP_OCEAN)
    )


def grant(turn: Turn, seat: int, glory: str) -> None:
    kind, where = _REWARDS.get(glory, ("", ()))
    there = (s for s in turn.rules.components.sites.values() if s.id in where or s.body in where)
    if lacking := sorted(s.id for s in there if replace(s, **_CHANGES[kind]) != s):
        roll = turn.dice.roll(REWARD_ROLL, len(lacking)) if len(lacking) > 1 else 1
        _change(turn, Feature(seat, lacking[roll - 1], kind))


def _change(turn: Turn, feature: Feature) -> None:
    turn.public.exomigration.features.append(feature)
    text = f"For {who(feature.seat)}, {site_of(turn, feature.site).name} is now {feature.kind}."
    turn.emit("feature", text, to=EVERYONE, seat=feature.seat, site=feature.site)


@INDUSTRIALIZES.on(GLORIES)
def note_a_factory(turn: Turn, seat: int, site: str, recipe: Recipe) -> None:
    turn.public.exomigration.built.append(site)


@TURN_ENDS.on(GLORIES)
def forget_the_factories(turn: Turn, seat: int) -> None:
    turn.public.exomigration.built = []


@order("retool {site}", example="retool Huya")
@dataclass(frozen=True)
class Retool(Order):
    """With Search for CUDOs, once in a game: the TNO science site where you have built a factory in
    this turn becomes type S, or H with helium scarcity (W7)."""

    site: Annotated[str, sites.SITE]

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return map(cls, view.public.exomigration.built)

    def check(self, view: View) -> None:
        state = view.public.exomigration
        if faces.CUDOS not in view.public.players[view.me].achievements:
            raise Refusal("That is the reward for Search for CUDOs.", "W7")
        if any(feature.kind in _TYPES for feature in state.features):
            raise Refusal("Only one site in a game can change its type.", "W7")
        if self.site not in state.built or sites.science_of(view, self.site) != "tno":
            raise Refusal("Name a TNO science site that you industrialized in this turn.", "W7")

    def apply(self, turn: Turn) -> None:
        kind = _TYPE_H if HELIUM_SCARCITY.name in turn.rules.modules else _TYPE_S
        _change(turn, Feature(turn.seat, self.site, kind))
