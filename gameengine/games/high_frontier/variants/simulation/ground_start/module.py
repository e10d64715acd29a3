"""What the ground start replaces, its part of the report, and how the bot plays it."""

from gameengine.core.words import join_with
from gameengine.games.high_frontier.bot.wishes import WISHES, Wishes
from gameengine.games.high_frontier.cards import face_of, starting_card
from gameengine.games.high_frontier.colonization.sites import closed_by_treaty
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.modules.bernal import habitat, stations
from gameengine.games.high_frontier.modules.bernal.boosting import BoostHigh
from gameengine.games.high_frontier.modules.bernal.stations import BERNAL, bernal_of
from gameengine.games.high_frontier.stacks import place_name
from gameengine.games.high_frontier.variants.simulation.ground_start import (
    GROUND_START,
    bernals,
    treaty,
)


def _price(view: View, seat: int) -> int:
    return face_of(view, starting_card(view, seat, BERNAL)).mass


def _section(view: View) -> str:
    if view.seat is None:
        return ""
    if bernal_of(view, view.me) is None:
        gains = ["starts your faction privilege", "lets you boost human colonists"]
        is_first = view.me not in view.public.simulation.launched
        return (
            "### Home\n\nYour Bernal is on the ground. `boost Bernal` lifts it to LEO for "
            f"{_price(view, view.me)} WT{f', which {join_with(gains)}' * is_first}. Luna is open: "
            f"an operation there costs {treaty.FEE} WT, except refuelling by ISRU."
        )
    if view.me in view.public.simulation.homed:
        return ""
    orbit = place_name(view, stations.starting_orbit(view, view.me))
    return f"Move your Bernal to {orbit} to boost and keep WT there, and for its own privilege."


@WISHES.on(GROUND_START)
def wish_for_a_bernal(view: View, seat: int, wishes: Wishes) -> Wishes:
    if bernal_of(view, seat):
        return wishes
    return wishes.plus(Wishes(orders=(BoostHigh((BERNAL,)),)))


ON_THE_GROUND = Expansion(
    GROUND_START,
    steps={
        habitat.place_the_bernal: bernals.keep_it_in_hand,
        habitat.why_unprivileged: bernals.why_unprivileged,
        stations.has_bernal_privilege: bernals.has_bernal_privilege,
        closed_by_treaty: lambda context: [],
    },
    sections=(_section,),
)
