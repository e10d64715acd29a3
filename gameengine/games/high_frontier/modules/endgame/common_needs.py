"""Needs that futures of more than one kind have."""

from gameengine.games.high_frontier.cards import is_human
from gameengine.games.high_frontier.colonization.loyalty import is_robot
from gameengine.games.high_frontier.components.model import Face
from gameengine.games.high_frontier.modules.bernal.stations import (
    dirtsides,
    is_promoted,
    stations_of,
)
from gameengine.games.high_frontier.modules.endgame.quest import Kind, Need, Quest, need

EMANCIPATED_ROBOT = "an emancipated robot"


def is_free_robot(quest: Quest, face: Face) -> bool:
    return is_robot(quest.view, face.id) and is_human(quest.view, face.id)


def emancipation(quest: Quest) -> Need:
    is_done = quest.view.public.colonization.emancipator is not None
    return need(Kind.EMANCIPATION, "the emancipation of the robots", is_done)


def tno_sites(quest: Quest) -> list[str]:
    return quest.sites(lambda site: site.science == "tno")


def tno_lab(quest: Quest) -> Need:
    return quest.factory("on a TNO science site", tno_sites(quest))


def at_bernal(quest: Quest, where: str, sites: list[str], promoted: bool = False) -> list[Need]:
    """The card must be at a Bernal that has a dirtside on one of these sites."""
    view = quest.view
    anchored = [s for s in stations_of(view, quest.seat) if set(dirtsides(view, s)) & set(sites)]
    spaces = [station.space for station in anchored if not promoted or is_promoted(view, station)]
    return [
        need(Kind.DIRTSIDE, f"a dirtside {where}", len(anchored), places=sites),
        quest.at(f"at your {'promoted ' * promoted}Bernal with a dirtside {where}", spaces),
    ]
