"""The war, its military bases and its end."""

from gameengine.core.seats import who
from gameengine.games.high_frontier import scoring, sites, turns, water
from gameengine.games.high_frontier.actions.cargo import Unload
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.bot.wishes import WISHES, Delivery, Wishes
from gameengine.games.high_frontier.cards import working_faces
from gameengine.games.high_frontier.components.model import ROBONAUT, Site
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.flight.points import ENTERED
from gameengine.games.high_frontier.maps.plugs import MARKS, Mark
from gameengine.games.high_frontier.modules.choice import MODULES
from gameengine.games.high_frontier.modules.combat.law import is_wartime
from gameengine.games.high_frontier.operations import boost, finance, industry
from gameengine.games.high_frontier.operations.industry import RECIPES, Recipe
from gameengine.games.high_frontier.points import MAY_COMMIT_FELONIES, SCORE
from gameengine.games.high_frontier.sites import factories_of, site_of
from gameengine.games.high_frontier.stacks import cargo_of, place_name, stacks_at
from gameengine.games.high_frontier.state import OUTPOST, ROCKET, Stack
from gameengine.games.high_frontier.variants.alien_invasion import titans
from gameengine.games.high_frontier.variants.alien_invasion.blind_auction import BLIND_AUCTION
from gameengine.games.high_frontier.variants.alien_invasion.titans import INVASION, is_titan
from gameengine.games.high_frontier.variants.errands import lightest_outfit, wish_to_deliver
from gameengine.games.high_frontier.variants.goal import declare, goal_marks, goal_section
from gameengine.games.high_frontier.variants.space_race import titan_sites, without_achievements
from gameengine.games.high_frontier.variants.variant import Variant

RABBITHOLE = "sol-mercury-rabbithole"
_RABBITHOLE_VP = 5
_PLAYED_WITH = ("support", "combat")
# To the bot: a base, the Rabbithole, and ending the game while it leads.
_WORTH_OF_A_BASE, _WORTH_OF_THE_RABBITHOLE, _WORTH_OF_THE_END = 8, 30, 60


@MAY_COMMIT_FELONIES.on(INVASION)
def suspend_the_law(view: View, seat: int, allowed: bool) -> bool:
    return True


def _is_off_limits(site: Site) -> bool:
    return site.spectral == "D" or "Saturn moon" in site.groups


@RECIPES.on(INVASION, rank=99)
def forbid_factories(
    view: View, seat: int, recipes: list[Recipe], site: str, *cards: list[str]
) -> list[Recipe]:
    return [] if _is_off_limits(site_of(view, site)) else recipes


def _why_no_recipe(view: View, site: str) -> str:
    if _is_off_limits(site_of(view, site)):
        return " No factory is allowed on a D site or a moon of Saturn (V6)."
    return industry.why_no_recipe.beneath(INVASION, view)(view, site)


def _targets(context: Context, seat: int) -> list[str]:
    """Where this seat's rocket ends the game."""
    return [LEO] if is_titan(context, seat) else titan_sites(context)


@ENTERED.on(INVASION)
def make_landfall(turn: Turn, seat: int, craft: str, space: str) -> None:
    if craft == ROCKET and space in _targets(turn, seat):
        turn.public.variant.landfall = space


def _watch(turn: Turn) -> None:
    if space := turn.public.variant.landfall:
        ranks = scoring.result(turn.view).ranks
        rocket = "The Titans' rocket" if space == LEO else "A rocket from Earth"
        text = f"{rocket} reaches {place_name(turn, space)}, and the war is over."
        declare(turn, [seat for seat, rank in enumerate(ranks) if rank == 1], text)


def _post(context: Context, seat: int) -> Stack | None:
    outposts = (stack for stack in stacks_at(context, seat, RABBITHOLE) if stack.kind == OUTPOST)
    manned = (s for s in outposts if any(f.deck == ROBONAUT for f in working_faces(context, s)))
    return next(manned, None)


@SCORE.on(INVASION, rank=99)
def score_the_bases(view: View, seat: int, points: dict[str, int]) -> dict[str, int]:
    return {
        "military bases": sum(site_of(view, s).spectral == "S" for s in factories_of(view, seat)),
        "the Rabbithole": _RABBITHOLE_VP * (_post(view, seat) is not None),
    }


def _section(view: View) -> str:
    seat = view.public.variant.titans
    return goal_section(
        "Alien Invasion",
        f"{who(seat)} leads the Titans, who boost black sides, and keep their WT, at "
        f"{place_name(view, water.home_orbit(view, seat))}.",
        f"Each S factory scores 1 VP, and an outpost with a working robonaut at "
        f"{place_name(view, RABBITHOLE)} scores {_RABBITHOLE_VP}. Nothing else does.",
        "All may attack and commit felonies. Every bid is paid. D sites and Saturn's moons take no "
        "factory.",
    )


def _how_near(context: Context) -> str:
    return "It ends at once when the Titans' rocket enters LEO, or another lands on Titan."


@MARKS.on(INVASION)
def mark_the_front(view: View, seat: int, marks: list[Mark]) -> list[Mark]:
    targets = [] if view.seat is None else _targets(view, view.me)
    return marks + goal_marks("goal", [RABBITHOLE, *targets])


@WISHES.on(INVASION)
def wish_for_victory(view: View, seat: int, wishes: Wishes) -> Wishes:
    everywhere, points = view.rules.components.sites.values(), scoring.scores(view)
    leads = all(points[seat] > other for rival, other in enumerate(points) if rival != seat)
    targets, nobody = frozenset(_targets(view, seat)), frozenset[str]()
    bases = frozenset(site.id for site in everywhere if site.spectral == "S")
    barred = frozenset(site.id for site in everywhere if _is_off_limits(site))
    wishes = wishes.plus(
        Wishes(
            deliveries=(
                Delivery(nobody, bases - barred, _WORTH_OF_A_BASE, with_factory=True),
                *[Delivery(nobody, targets, _WORTH_OF_THE_END)] * leads,
            ),
            shunned=barred - targets if leads else barred,
        )
    )
    if post := _post(view, seat):
        return wishes.plus(Wishes(settled=frozenset(lightest_outfit(view, ROBONAUT, post.faces))))
    if there := lightest_outfit(view, ROBONAUT, [*cargo_of(view, seat, RABBITHOLE)]):
        return wishes.plus(Wishes(orders=(Unload(there),)))
    return wishes.plus(
        wish_to_deliver(view, seat, ROBONAUT, [RABBITHOLE], _WORTH_OF_THE_RABBITHOLE)
    )


_RULES = Expansion(
    INVASION,
    steps={
        water.home_orbit: titans.home_orbit,
        boost.side_boosted: titans.side_boosted,
        finance.price_of_product: titans.price_of_product,
        sites.exploits: lambda context, seat: not is_titan(context, seat),
        industry.why_no_recipe: _why_no_recipe,
        is_wartime: lambda context: True,
        turns.watch_for_the_end: _watch,
        turns.how_near_the_end: _how_near,
    },
    goals=(_section,),
)

ALIEN_INVASION = Variant(
    INVASION,
    "For three: one player is an alien race that boosts black cards from Titan, and all are at "
    "war. Colonization with the support and combat modules.",
    "V6",
    players=range(3, 4),
    brings={"game": "colonization", MODULES.name: ",".join(_PLAYED_WITH)},
    needs=_PLAYED_WITH,
    forbids=tuple(name for name in MODULES.choices if name not in _PLAYED_WITH),
    refuses={
        "auction": "its auctions are blind",
        "alternate-start": "it would begin with factories where none are allowed",
    },
    spaces=(RABBITHOLE,),
    adapt=without_achievements,
    expansions=(BLIND_AUCTION, _RULES),
)
