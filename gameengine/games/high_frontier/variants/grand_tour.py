"""The Grand Tour (V9): claims score by their distance, until every zone has one."""

from gameengine.core.events import EVERYONE
from gameengine.core.words import join_with
from gameengine.games.high_frontier import turns
from gameengine.games.high_frontier.board.model import ZONES
from gameengine.games.high_frontier.bot.wishes import WISHES, Wishes
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.maps.plugs import MARKS, Mark
from gameengine.games.high_frontier.points import SCORE
from gameengine.games.high_frontier.scoring import SCIENCE_VP, scores
from gameengine.games.high_frontier.sites import claims_of, is_unprospected, science_of, site_of
from gameengine.games.high_frontier.variants.goal import goal_marks, goal_section
from gameengine.games.high_frontier.variants.variant import Variant

_NAME = "grand-tour"
_TNO_CLAIMS = {2: 2, 3: 3, 4: 3, 5: 4}
_UNSCORED = ("cubes", "factory values", "Bernals")
# To the bot, beside its points: a claim that brings the end nearer, while it trails or leads.
_WORTH_OF_PROGRESS = (8, 120)


def _open_sites(context: Context) -> list[str]:
    return [site for site in context.rules.components.sites if is_unprospected(context, site)]


def _open_tnos(context: Context) -> list[str]:
    return [site for site in _open_sites(context) if science_of(context, site) == "tno"]


def _zones_to_go(context: Context) -> list[str]:
    """A zone in which all sites are busted is waived, so that the game can end."""
    claimed = {site_of(context, site).zone for site in context.public.claims}
    claimable = {site_of(context, site).zone for site in _open_sites(context)}
    return [zone for zone in ZONES if zone in claimable - claimed]


def _tnos_to_go(context: Context) -> int:
    claimed = sum(science_of(context, site) == "tno" for site in context.public.claims)
    return min(max(_TNO_CLAIMS[context.progress.players] - claimed, 0), len(_open_tnos(context)))


def _watch(turn: Turn) -> None:
    if not (turn.public.last_year or _zones_to_go(turn) or _tnos_to_go(turn)):
        last = turn.public.last_year = turn.progress.round + 1
        text = f"The grand tour is complete, so year {last} is the last."
        turn.emit("last year", text, to=EVERYONE, year=last)


def _how_near(context: Context) -> str:
    if context.public.last_year:
        return turns.how_near_the_end.basic(context)
    zones, tnos = _zones_to_go(context), _tnos_to_go(context)
    todo = [f"a claim in each of these zones: {join_with(zones)}"] * bool(zones)
    todo += [f"{tnos} more on TNO science sites"] * bool(tnos)
    return f"The game ends the year after there is {'; and '.join(todo)}."


def _value(context: Context, site: str) -> int:
    return 1 + abs(context.rules.components.zones[site_of(context, site).zone].solar)


def _is_exempt(context: Context, site: str) -> bool:
    return bool(science_of(context, site) or site_of(context, site).astrobiology)


def _zones_used(context: Context, seat: int) -> dict[str, int]:
    plain = (site for site in claims_of(context, seat) if not _is_exempt(context, site))
    return {site_of(context, site).zone: _value(context, site) for site in plain}


@SCORE.on(_NAME, rank=99)
def score_discoveries(view: View, seat: int, points: dict[str, int]) -> dict[str, int]:
    exempt = [site for site in claims_of(view, seat) if _is_exempt(view, site)]
    return {kind: vp for kind, vp in points.items() if kind not in _UNSCORED} | {
        "claims": sum(_zones_used(view, seat).values()) + sum(_value(view, s) for s in exempt),
        "science": sum(SCIENCE_VP[science_of(view, site)] for site in exempt),
    }


def _section(view: View) -> str:
    zones = view.rules.components.zones
    values = ", ".join(f"{zone} {1 + abs(zones[zone].solar)}" for zone in ZONES)
    used = [] if view.seat is None else [z for z in ZONES if z in _zones_used(view, view.me)]
    return goal_section(
        "The Grand Tour",
        f"A claim scores by its zone: {values}. Factories score nothing.",
        "Only one of your claims scores in each zone, but those on science and astrobiology sites "
        "always do, and science sites add their bonus without a factory.",
        f"You have your one claim in: {join_with(used)}." * bool(used),
    )


@MARKS.on(_NAME)
def mark_the_tnos(view: View, seat: int, marks: list[Mark]) -> list[Mark]:
    return marks + goal_marks("open TNO science site", _open_tnos(view) * bool(_tnos_to_go(view)))


@WISHES.on(_NAME)
def wish_for_discoveries(view: View, seat: int, wishes: Wishes) -> Wishes:
    used, zones, tnos = _zones_used(view, seat), _zones_to_go(view), _tnos_to_go(view)

    points = scores(view)
    progress = _WORTH_OF_PROGRESS[points[seat] == max(points) > 0]

    def worth(site: str) -> float:
        zone, science = site_of(view, site).zone, science_of(view, site)
        scores = _is_exempt(view, site) or zone not in used
        is_needed = zone in zones or (science == "tno" and tnos > 0)
        return 2 * (_value(view, site) * scores + SCIENCE_VP[science]) + progress * is_needed

    return wishes.plus(Wishes(claims=tuple((site, worth(site)) for site in _open_sites(view))))


GRAND_TOUR = Variant(
    _NAME,
    "Exploration: claims score by their distance and factories do not score. It ends once every "
    "zone and some TNO science sites have claims.",
    "V9",
    forbids=("endgame",),
    expansions=(
        Expansion(
            _NAME,
            steps={turns.watch_for_the_end: _watch, turns.how_near_the_end: _how_near},
            goals=(_section,),
        ),
    ),
)
