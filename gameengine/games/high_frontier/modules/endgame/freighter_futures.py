"""The futures of promoted freighters (U2, ref P2.1)."""

from gameengine.games.high_frontier.cards import is_human
from gameengine.games.high_frontier.colonization.promotion import PURPLE
from gameengine.games.high_frontier.components.model import COLONIST, Face
from gameengine.games.high_frontier.modules.bernal.stations import BERNAL, dirtside_hydration
from gameengine.games.high_frontier.modules.endgame.common_needs import (
    EMANCIPATED_ROBOT,
    at_bernal,
    emancipation,
    is_free_robot,
    tno_lab,
)
from gameengine.games.high_frontier.modules.endgame.quest import (
    Epic,
    Future,
    Kind,
    Need,
    Quest,
    need,
)
from gameengine.games.high_frontier.modules.freighter.cubes import cube_spaces
from gameengine.games.high_frontier.modules.freighter.docking import close_factory
from gameengine.games.high_frontier.operations.operation import ENGINEERING
from gameengine.games.high_frontier.sites import science_of

_VENTURES = ("space-elevator", "space-tourism")
_SUNLENSES = ("em-sunlens", "neutrino-sunlens")
_SPACEFARING_DROPS = 10


def _antimatter_creation(quest: Quest) -> list[Need]:
    sites = quest.sites(lambda site: science_of(quest.view, site.id))
    return quest.at_factory("on a science site", sites)


def _is_promoted(quest: Quest, face: Face) -> bool:
    return face.side == PURPLE


def _beanstalk(quest: Quest) -> list[Need]:
    sides = quest.view.rules.components.achievements
    won = quest.view.public.players[quest.seat].achievements
    ventures = sum(sides[side].card in _VENTURES for side in won)
    return [
        quest.factory("on Pluto", quest.sites(lambda site: site.body == "Pluto")),
        quest.factory("on Charon", quest.sites(lambda site: site.body == "Charon")),
        need(Kind.VENTURE, "the Space Elevator or Space Tourism venture", ventures),
    ]


def _beehive_ark(quest: Quest) -> list[Need]:
    sites = quest.sites(lambda site: site.spectral == "D")
    return [emancipation(quest), *quest.at_factory("of type D", sites)]


def _climate_mirror(quest: Quest) -> list[Need]:
    claim = quest.view.public.claims.get(quest.space)
    humans = sum(is_human(quest.view, face.id) and face.deck != BERNAL for face in quest.company())
    humans += bool(claim and claim.owner == quest.seat and claim.colony)
    sites = quest.sites(lambda site: site.atmospheric)
    return [
        *at_bernal(quest, "on an atmospheric site", sites, promoted=True),
        need(Kind.COLONISTS, "2 humans with it, beside the Bernal", humans, 2),
    ]


def _planet_hunt(quest: Quest) -> list[Need]:
    return [quest.factory("on Sedna", quest.sites(lambda site: site.body == "Sedna"))]


def _spacefaring(quest: Quest) -> list[Need]:
    drops = dirtside_hydration(quest.view, quest.seat)
    text = f"a dirtside hydration of {_SPACEFARING_DROPS}"
    return [need(Kind.HYDRATION, text, drops, _SPACEFARING_DROPS)]


def _star_wisp(quest: Quest) -> list[Need]:
    lenses = [space for space in _SUNLENSES if space in quest.view.rules.board]
    cubes = len(cube_spaces(quest.view, quest.seat).intersection(lenses))
    return [
        quest.factory("on Mercury, Venus or Io", quest.sites(lambda site: site.push)),
        tno_lab(quest),
        need(Kind.CUBE, "a cube at the EM Sunlens or the Neutrino Sunlens", cubes, places=lenses),
    ]


FREIGHTER_FUTURES = (
    Future(
        "antiproton-sail-and-harvester",
        _antimatter_creation,
        Epic("a promoted engineer", _is_promoted, ENGINEERING, rolls=2),
        module=COLONIST,
    ),
    Future("d-nanotube-dirt-launcher", _beanstalk),
    Future(
        "kests-hoop-dirt-launcher",
        _beehive_ark,
        Epic(EMANCIPATED_ROBOT, is_free_robot, on_success=close_factory),
        module=COLONIST,
    ),
    Future("archimedes-palmer-lens", _climate_mirror, Epic(), module=BERNAL),
    Future("fission-gcr", _planet_hunt),
    Future("z-pinch-3he-d-target-fusion", _spacefaring, module=BERNAL),
    Future("magnetic-mirror-beam-rider", _star_wisp),
)
