"""The Red Giant (V8): the Sun swells, and only the outer solar system counts."""

from dataclasses import replace

import msgspec

from gameengine.core.refusals import Refusal
from gameengine.games.high_frontier.board.model import ZONES
from gameengine.games.high_frontier.bot.wishes import WISHES, Delivery, Wishes
from gameengine.games.high_frontier.colonization.glory import STAND_ON_A_TNO
from gameengine.games.high_frontier.colonization.searches import Search
from gameengine.games.high_frontier.components.model import Achievement, Components, Site
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.flight.points import LANDED
from gameengine.games.high_frontier.modules.freighter.cubes import CUBE
from gameengine.games.high_frontier.modules.support.points import DARK_ZONES
from gameengine.games.high_frontier.operations.operation import Operation
from gameengine.games.high_frontier.points import AFTER_ORDER, CHECK_OPERATION, SCORE
from gameengine.games.high_frontier.scoring import SCIENCE_VP
from gameengine.games.high_frontier.sites import claims_of, exploitation, science_of, site_of
from gameengine.games.high_frontier.stacks import stacks_of
from gameengine.games.high_frontier.state import FREIGHTER, Stack
from gameengine.games.high_frontier.variants.errands import haste
from gameengine.games.high_frontier.variants.goal import goal_section
from gameengine.games.high_frontier.variants.variant import Variant

_NAME = "red-giant"
_NEW_EARTH = ZONES[ZONES.index("Uranus") :]
_BRIGHTER = 2
_COLONY_VP = 3
# To the bot, beside their points.
_WORTH_OF_A_FAR_CLAIM, _WORTH_OF_A_FAR_FACTORY, _WORTH_OF_THE_END = 1, 15, 20
# The goals of glory that can be met out there.
_FAR_GOALS = ("land on science", "land from zone", "find life", "find an ocean", STAND_ON_A_TNO)


def _under_a_giant_sun(components: Components) -> Components:
    change, zones = msgspec.structs.replace, components.zones
    lit = [zones[ZONES[max(n - _BRIGHTER, 0)]].has_sun for n in range(len(ZONES))]

    def dried(site: Site) -> Site:
        is_far = site.zone in _NEW_EARTH
        return site if is_far else change(site, hydration=max(site.hydration - 1, 0))

    def is_in_play(side: Achievement) -> bool:
        return side.goal in _FAR_GOALS or bool(side.ability)

    return replace(
        components,
        zones={
            name: change(zones[name], solar=zones[name].solar + _BRIGHTER, has_sun=has_sun)
            for name, has_sun in zip(ZONES, lit, strict=True)
        },
        sites={key: dried(site) for key, site in components.sites.items()},
        achievements={
            key: side if side.goal in _FAR_GOALS else change(side, vp=0)
            for key, side in components.achievements.items()
            if is_in_play(side)
        },
    )


def _is_far(context: Context, space: str) -> bool:
    return context.rules.board[space].zone in _NEW_EARTH


@DARK_ZONES.on(_NAME, rank=9)
def reach_further(
    context: Context, seat: int, zones: frozenset[str], stack: Stack, face: str
) -> frozenset[str]:
    return frozenset(sorted(zones, key=ZONES.index)[_BRIGHTER:])


@LANDED.on(_NAME, rank=2)
def forget_near_landings(turn: Turn, seat: int, craft: str, site: str) -> None:
    stack = turn.public.players[seat].stacks.get(craft)
    for cargo in stack.cargo if stack else ():
        cargo.landings = [landing for landing in cargo.landings if _is_far(turn, landing)]


@AFTER_ORDER.on(_NAME, rank=1)
def forget_near_feats(turn: Turn, seat: int) -> None:
    for cargo in (cargo for stack in stacks_of(turn, seat) for cargo in stack.cargo):
        if STAND_ON_A_TNO in cargo.feats and not cargo.landings:
            cargo.feats.remove(STAND_ON_A_TNO)


@CHECK_OPERATION.on(_NAME)
def search_only_far_out(view: View, seat: int, operation: Operation) -> None:
    if isinstance(operation, Search) and not _is_far(view, operation.where(view)):
        raise Refusal("Glory is won only in the Uranus zone and beyond.", "V8")


@SCORE.on(_NAME, rank=99)
def score_the_new_earth(view: View, seat: int, points: dict[str, int]) -> dict[str, int]:
    claims = [site for site in claims_of(view, seat) if _is_far(view, site)]
    factories = [site for site in claims if view.public.claims[site].factory]
    stacks = stacks_of(view, seat)
    afloat = sum(s.kind == FREIGHTER or (s.kind == CUBE and _is_far(view, s.space)) for s in stacks)
    return points | {
        "claims": len(claims),
        "cubes": len(factories) + afloat,
        "factory values": sum(exploitation(view, site_of(view, s).spectral) for s in factories),
        "science": sum(SCIENCE_VP[science_of(view, site)] for site in factories),
        "colonies": sum(_COLONY_VP for site in factories if view.public.claims[site].colony),
    }


def _section(view: View) -> str:
    return goal_section(
        "The Red Giant",
        "Claims, factories and glory score only in the Uranus and Neptune zones, where a colony is "
        f"worth {_COLONY_VP} VP. Ventures score nothing.",
        f"Solar power is {_BRIGHTER} stronger, and sites out to Saturn have one drop less. All "
        "figures here allow for that.",
    )


@WISHES.on(_NAME)
def wish_for_the_new_earth(view: View, seat: int, wishes: Wishes) -> Wishes:
    """A near factory scores nothing, but it brings the end nearer."""
    everywhere = frozenset(view.rules.components.sites)
    far = frozenset(site for site in everywhere if _is_far(view, site))
    factories = (
        Delivery(frozenset(), far, _WORTH_OF_A_FAR_FACTORY, with_factory=True),
        Delivery(frozenset(), everywhere, haste(view, seat, _WORTH_OF_THE_END), with_factory=True),
    )
    claims = tuple((site, _WORTH_OF_A_FAR_CLAIM) for site in sorted(far))
    near = everywhere - far
    return wishes.plus(Wishes(factories, claims, barren=near, inglorious=near))


RED_GIANT = Variant(
    _NAME,
    "The Sun swells: solar power is stronger, the inner worlds are drier, and only the Uranus and "
    "Neptune zones score.",
    "V8",
    adapt=_under_a_giant_sun,
    expansions=(Expansion(_NAME, goals=(_section,)),),
)
