"""The futures of promoted colonists (U3, ref P2.2)."""

from dataclasses import replace

from gameengine.games.high_frontier.cards import face_of, is_human
from gameengine.games.high_frontier.colonization.labs import labs_of
from gameengine.games.high_frontier.colonization.loyalty import colonists_of
from gameengine.games.high_frontier.colonization.poaching import rivals_colonists
from gameengine.games.high_frontier.colonization.politics import at_war
from gameengine.games.high_frontier.colonization.promotion import PURPLE
from gameengine.games.high_frontier.components.model import COLONIST, GW_THRUSTER, Face
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.modules.bernal.stations import BERNAL
from gameengine.games.high_frontier.modules.endgame.common_needs import (
    EMANCIPATED_ROBOT,
    at_bernal,
    emancipation,
    is_free_robot,
    tno_sites,
)
from gameengine.games.high_frontier.modules.endgame.quest import (
    Epic,
    Future,
    Kind,
    Need,
    Quest,
    need,
)
from gameengine.games.high_frontier.modules.endgame.ruin import kill_all_humans
from gameengine.games.high_frontier.modules.endgame.stars import busted_star
from gameengine.games.high_frontier.modules.support.chains import chains
from gameengine.games.high_frontier.modules.support.working import parts_in, with_power
from gameengine.games.high_frontier.operations.operation import SCIENCE
from gameengine.games.high_frontier.sites import factories_of
from gameengine.games.high_frontier.stacks import place_name, stacks_at
from gameengine.games.high_frontier.state import FREIGHTER

ANNOUNCE = "announce"
CONVERTS = 2
_INNER_ZONES = ("Venus", "Earth", "Mars")


def _is_the_card(quest: Quest, face: Face) -> bool:
    return face.card == quest.card.card


_ITSELF = Epic("", _is_the_card)


def comets(quest: Quest) -> list[str]:
    return quest.sites(lambda site: site.synodic)


def comet_drive(quest: Quest, site: str) -> list[str]:
    """The terawatt thruster there with its supports, which need no cooling; or nothing."""
    view, there = quest.view, stacks_at(quest.view, quest.seat, site)
    drives = [
        [face.id, *chain.supports]
        for face in quest.cards(site)
        if face.deck == GW_THRUSTER and face.side == PURPLE
        for pool in [with_power(view, there[0], face.id, parts_in(view, there, GW_THRUSTER))]
        for chain in chains(view.rules.components, (face.id,), tuple(pool), cooled=False)
        if chain.works
    ]
    return min(drives, key=lambda cards: _worth(view, cards), default=[])


def _worth(view: View, cards: list[str]) -> tuple[int, int, int]:
    """Colonists and freighters can be supports too, and are spent last: humans last of all."""
    dear = sum(face_of(view, card).deck in (COLONIST, FREIGHTER) for card in cards)
    return sum(is_human(view, card) for card in cards), dear, len(cards)


def _artificial_consciousness(quest: Quest) -> list[Need]:
    return [
        need(Kind.OTHER, "a busted star", busted_star(quest.view) is not None),
        *quest.at_factory("on a TNO science site", tno_sites(quest)),
    ]


def _aimed_comet(quest: Quest) -> list[Need]:
    view = quest.view
    impact = view.public.endgame.impacts.get(quest.card.id)
    if impact and impact.seat == quest.seat:
        text = f"your factory on {place_name(view, impact.comet)} until year {impact.year}"
        years = max(impact.year - view.progress.round, 1)
        return [Need(Kind.WAIT, text, years, (impact.comet,))]
    held = quest.factories(comets(quest))
    armed = sum(bool(comet_drive(quest, site)) for site in held)
    return [
        quest.factory("on a synodic comet", comets(quest)),
        need(Kind.OTHER, "a terawatt thruster with its supports there", armed, places=held),
    ]


def _neo_mines(quest: Quest) -> list[Need]:
    sites = quest.sites(lambda site: site.size == 1 and site.zone in _INNER_ZONES)
    return [quest.claims("3 claims of size 1 in the Venus, Earth and Mars zones", sites, 3)]


def victims(quest: Quest) -> list[str]:
    """The rivals' colonists in the card's space."""
    rivals = rivals_colonists(quest.view, quest.seat).items()
    return [face for face, stack in rivals if stack.space == quest.space]


def _pan_sapiens(quest: Quest) -> list[Need]:
    view = quest.view
    spaces = sorted({stack.space for stack in rivals_colonists(view, quest.seat).values()})
    won = view.public.endgame.converts.get(quest.seat, 0)
    return [
        need(Kind.OTHER, "peace", not at_war(view)),
        quest.at(f"with a rival's colonist ({won} of {CONVERTS} won over)", spaces),
    ]


def _revolution(quest: Quest) -> list[Need]:
    view = quest.view
    humans = sum(is_human(view, face) for face in colonists_of(view, quest.seat))
    return [
        need(Kind.COLONISTS, "3 human colonists anywhere in space", humans, 3),
        need(Kind.WAR, "a war", at_war(view)),
    ]


def _seti(quest: Quest) -> list[Need]:
    return [
        quest.factory("in the Trojan camp", quest.sites(lambda site: "Trojan camp" in site.groups)),
        quest.factory("in the Greek camp", quest.sites(lambda site: "Greek camp" in site.groups)),
    ]


def _supreme_cult_leader(quest: Quest) -> list[Need]:
    return [Need(Kind.ELECTION, "an election won in peace, with the most colonists' votes", 1)]


def _time_vault(quest: Quest) -> list[Need]:
    return at_bernal(quest, "in the Neptune zone", quest.sites(lambda site: site.zone == "Neptune"))


def _uplift(quest: Quest) -> list[Need]:
    is_emancipator = quest.view.public.colonization.emancipator == quest.seat
    return [
        need(Kind.EMANCIPATION, "the robots' emancipation by you", is_emancipator),
        quest.at("at a lab of yours", labs_of(quest.view, quest.seat)),
    ]


def _von_neumann(quest: Quest) -> list[Need]:
    robots = sum(is_free_robot(quest, face) for face in quest.company())
    return [
        emancipation(quest),
        quest.at("at a factory of yours", factories_of(quest.view, quest.seat)),
        need(Kind.COLONISTS, "2 emancipated robots there, itself included", robots, 2),
    ]


FOOTFALL = Future("eugenic-pilgrims", _aimed_comet, verb=ANNOUNCE, module=GW_THRUSTER)
NEW_VENUS = Future("wet-nano-seed-sail", _aimed_comet, verb=ANNOUNCE, module=GW_THRUSTER)
PAN_SAPIENS = Future("group-mind-immortalists", _pan_sapiens, _ITSELF)
CULT_LEADER = Future("josephson-implants", _supreme_cult_leader)

COLONIST_FUTURES = (
    Future(
        "renaissance-man",
        _artificial_consciousness,
        replace(_ITSELF, on_failure=kill_all_humans),
        redeems=True,
    ),
    FOOTFALL,
    Future("gypsy-alchemists", _neo_mines),
    NEW_VENUS,
    PAN_SAPIENS,
    Future("new-attica-secessionists", _revolution, _ITSELF),
    Future("blue-goo-sybonts", _seti),
    CULT_LEADER,
    Future("cryolibrarians", _time_vault, _ITSELF, module=BERNAL),
    Future("creeper-neogen", _uplift, Epic("your crew or a scientist", specialty=SCIENCE)),
    Future("neumann-turings", _von_neumann, Epic(EMANCIPATED_ROBOT, is_free_robot)),
)
