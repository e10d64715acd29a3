"""The bot flies Werner once: to a lab beyond Neptune, for Protium Fusion."""

from gameengine.games.high_frontier.bot.advanced import expedition
from gameengine.games.high_frontier.bot.advanced.futures import AMBITION, Ambition
from gameengine.games.high_frontier.bot.courses import Scope, to_the_tnos
from gameengine.games.high_frontier.bot.outlook import SCOPE
from gameengine.games.high_frontier.bot.wishes import WISHES, Wishes
from gameengine.games.high_frontier.bot.worth import CAREFUL
from gameengine.games.high_frontier.colonization.labs import labs_of
from gameengine.games.high_frontier.components.model import GW_THRUSTER
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.variants.solitaire.shelter import with_shelter
from gameengine.games.high_frontier.variants.werners_star.ageing import WERNERS_STAR, werner


@WISHES.on(WERNERS_STAR, rank=8)
def _go_nowhere_else(view: View, seat: int, wishes: Wishes) -> Wishes:
    sites = frozenset(view.rules.components.sites)
    for lab in labs_of(view, seat):
        wishes = wishes.plus(expedition.patents_for_the_lab(view, lab))
    only = Wishes(shunned=sites - expedition.far_sites(view), barren=sites, inglorious=sites)
    return with_shelter(view, wishes).plus(only)


@CAREFUL.on(WERNERS_STAR)
def _never_risk_him(view: View, seat: int, is_careful: bool) -> bool:
    return True


@SCOPE.on(WERNERS_STAR, rank=2)
def _look_beyond_neptune(view: View, seat: int, scope: Scope) -> Scope:
    return to_the_tnos(scope)


@AMBITION.on(WERNERS_STAR)
def _aim_for_protium_fusion(view: View, seat: int, ambition: Ambition) -> Ambition:
    return expedition.ambition(ambition, _towards_a_lab)._replace(decks=(GW_THRUSTER,))


def _towards_a_lab(view: View) -> Wishes:
    return expedition.towards_a_far_lab(view, frozenset([werner(view)]))
