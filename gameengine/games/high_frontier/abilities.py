"""The abilities of black robonauts and refineries (B1). Each runs for its card's holder only."""

from itertools import combinations

from gameengine.core.events import EVERYONE
from gameengine.core.seats import who
from gameengine.games.high_frontier.board.model import ZONES
from gameengine.games.high_frontier.cards import face_of, is_operational
from gameengine.games.high_frontier.components.model import RAYGUN
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.operations.industry import RECIPES, Recipe
from gameengine.games.high_frontier.points import (
    HYDRATION,
    INDUSTRIALIZES,
    ISRU,
    MAY_REVIVE,
    PROSPECT_BONUS,
    REROLLS_A_FAILURE,
)
from gameengine.games.high_frontier.privileges import POWERSAT
from gameengine.games.high_frontier.sites import factories_of, site_of
from gameengine.games.high_frontier.stacks import cargo_of
from gameengine.games.high_frontier.state import Stack

_MICROPROBE = "lorentz-propelled-microprobe"
_MAGBEAM = "magbeam"
_SANTA_CLAUS = "von-neumann-santa-claus-machine"
_SCOOP = "atmospheric-isru-scoop"
_SUPERLENS = "laser-heated-pedestal-growth"
_TERMITES = "termite-nest"
_CARBOTHERM = "solar-carbotherm"
_FEMTOCHEMISTRY = "femtochemistry"
_ILMENITE = "ilmenite-semiconductor-film"
_IONOSPHERE = "ionosphere-lasing"


def _works_at(context: Context, seat: int, face: str, space: str) -> bool:
    stack = cargo_of(context, seat, space).get(face)
    return stack is not None and is_operational(context, stack, face)


def _figure(context: Context, face: str) -> int:
    return face_of(context, face).ability_figure


def _assaying_smelter(face: str, letter: str = "") -> None:
    @PROSPECT_BONUS.on(face)
    def assay(view: View, seat: int, bonus: int, stack: Stack, platform: str, site: str) -> int:
        helps = letter in ("", site_of(view, site).spectral) and _works_at(view, seat, face, site)
        return bonus + _figure(view, face) * helps


_assaying_smelter("carbonyl-volatilization", "S")
_assaying_smelter("biophytolytic-algal-farm", "D")
_assaying_smelter("impact-mold-sinter")


@PROSPECT_BONUS.on(_SUPERLENS)
def focus_raygun(view: View, seat: int, bonus: int, stack: Stack, platform: str, site: str) -> int:
    helps = platform == RAYGUN and _works_at(view, seat, _SUPERLENS, stack.space)
    return bonus + _figure(view, _SUPERLENS) * helps


@REROLLS_A_FAILURE.on(_MICROPROBE)
def probe_again(view: View, seat: int, rerolls: bool, face: str) -> bool:
    return rerolls or face == _MICROPROBE


@ISRU.on(_MAGBEAM)
def beam_from_push_factories(
    view: View, seat: int, isru: int, stack: Stack, face: str, site: str
) -> int:
    factories = [site_of(view, factory) for factory in factories_of(view, seat)]
    worlds = {factory.body for factory in factories if factory.push}
    return isru - _figure(view, _MAGBEAM) * len(worlds) * (face == _MAGBEAM)


@ISRU.on(_SANTA_CLAUS)
def refine_for_all(view: View, seat: int, isru: int, stack: Stack, face: str, site: str) -> int:
    return isru - _figure(view, _SANTA_CLAUS) * _works_at(view, seat, _SANTA_CLAUS, stack.space)


@HYDRATION.on(_SCOOP)
def scoop_the_clouds(view: View, seat: int, hydration: int, site: str) -> int:
    stack = cargo_of(view, seat)[_SCOOP]
    is_near = site_of(view, site).aerostat and site in view.rules.board.adjacent(stack.space)
    return _figure(view, _SCOOP) if is_near and is_operational(view, stack, _SCOOP) else hydration


@MAY_REVIVE.on(_TERMITES)
def burrow(view: View, seat: int, allowed: bool, site: str) -> bool:
    is_big_enough = site_of(view, site).size >= _figure(view, _TERMITES)
    return allowed or (is_big_enough and _works_at(view, seat, _TERMITES, site))


@RECIPES.on(_CARBOTHERM)
def smelt_by_sunlight(
    view: View, seat: int, recipes: list[Recipe], site: str, refineries: list[str], _: list[str]
) -> list[Recipe]:
    is_sunny = ZONES.index(view.rules.board[site].zone) <= ZONES.index("Earth")
    return [Recipe(_CARBOTHERM, ())] * (is_sunny and _CARBOTHERM in refineries) + recipes


@RECIPES.on(_FEMTOCHEMISTRY)
def spend_two_robonauts(
    view: View,
    seat: int,
    recipes: list[Recipe],
    site: str,
    refineries: list[str],
    robonauts: list[str],
) -> list[Recipe]:
    pairs = combinations(robonauts, 2) if _FEMTOCHEMISTRY in refineries else ()
    return recipes + [Recipe(_FEMTOCHEMISTRY, pair, keeps_refinery=True) for pair in pairs]


def makes_a_powersat(context: Context, site: str, refinery: str) -> bool:
    if site not in context.rules.components.sites:
        return False
    facts = site_of(context, site)
    if refinery == _ILMENITE:
        return facts.size >= _figure(context, _ILMENITE) and not facts.atmospheric
    return refinery == _IONOSPHERE and facts.atmospheric


@INDUSTRIALIZES.on(_ILMENITE)
@INDUSTRIALIZES.on(_IONOSPHERE)
def beam_from_the_factory(turn: Turn, seat: int, site: str, recipe: Recipe) -> None:
    if makes_a_powersat(turn, site, recipe.refinery):
        _gain_powersat(turn, seat)


def _gain_powersat(turn: Turn, seat: int) -> None:
    if POWERSAT not in (gained := turn.public.players[seat].privileges):
        gained.append(POWERSAT)
        text = f"{who(seat)} gains the powersat privilege for good."
        turn.emit("privilege", text, to=EVERYONE, seat=seat, privilege=POWERSAT)
