"""The futures of terawatt thrusters (U4, ref P2.3)."""

from itertools import permutations

from gameengine.core.events import EVERYONE
from gameengine.core.seats import who
from gameengine.games.high_frontier.board.model import Kind as SpaceKind
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization.promotion import PURPLE
from gameengine.games.high_frontier.components.model import COLONIST
from gameengine.games.high_frontier.context import Turn
from gameengine.games.high_frontier.decommissioning import give_up
from gameengine.games.high_frontier.modules.endgame.common_needs import tno_lab
from gameengine.games.high_frontier.modules.endgame.quest import (
    Epic,
    Future,
    Kind,
    Need,
    Quest,
    need,
)
from gameengine.games.high_frontier.operations.operation import ENGINEERING, FINANCE, SCIENCE
from gameengine.games.high_frontier.stacks import adjust_dry_mass, cargo_of
from gameengine.games.high_frontier.state import ISOTOPE, ROCKET

LAUNCH = "launch"
_ZUBRIN = "zubrin-gdm"
_STARSHIP_TANKS = 8
_SPECIALTIES = (ENGINEERING, SCIENCE, FINANCE)


def _aerostat(quest: Quest, planet: str) -> list[str]:
    return quest.sites(lambda site: site.aerostat and site.body == planet)


def _daedalus(quest: Quest) -> list[Need]:
    return [
        quest.factory("on the Saturn Aerostat", _aerostat(quest, "Saturn")),
        quest.factory("on the Uranus Aerostat", _aerostat(quest, "Uranus")),
        tno_lab(quest),
    ]


def _starship(quest: Quest) -> list[Need]:
    view, stack = quest.view, quest.stack
    rocket = stack if stack and stack.kind == ROCKET else None
    aboard = [face_of(view, face) for face in (rocket.faces if rocket else ())]
    skills = [face.specialties for face in aboard if face.deck == COLONIST] + [()] * 3
    posts = max(
        sum(post in skill for post, skill in zip(_SPECIALTIES, three, strict=True))
        for three in permutations(skills, 3)
    )
    tanks = rocket.tanks.get(ISOTOPE, 0) if rocket else 0
    if rocket and rocket.grade == ISOTOPE:
        tanks += view.rules.strip.tanks(rocket.wet, rocket.dry)
    exits = [space.id for space in view.rules.board.spaces.values() if space.kind is SpaceKind.EXIT]
    has_flown = view.public.endgame.exits.get(quest.seat) == quest.card.id
    is_there = bool(rocket and has_flown and rocket.space in exits)
    return [
        need(Kind.COLONISTS, "3 colonists in its rocket, one of each specialty", posts, 3),
        need(Kind.FUEL, f"{_STARSHIP_TANKS} tanks of isotope aboard", tanks, _STARSHIP_TANKS),
        need(Kind.BRING, "a flight by this thruster to a Sol exit", is_there, places=exits),
    ]


def _fusion_candle(quest: Quest) -> list[Need]:
    def at(planet: str) -> list[Need]:
        aerostat = _aerostat(quest, planet)
        system = aerostat + quest.sites(lambda site: f"{planet} moon" in site.groups)
        return [
            quest.colonies(f"2 colonies on {planet} and its moons", system, 2),
            quest.at(f"on the {planet} Aerostat", aerostat),
        ]

    return min(at("Uranus"), at("Neptune"), key=lambda needs: sum(n.count for n in needs))


def _light_the_candle(turn: Turn, site: str) -> None:
    stack = cargo_of(turn, turn.seat)[_ZUBRIN]
    give_up(turn, stack, [_ZUBRIN])
    adjust_dry_mass(turn, stack)
    text = f"{who(turn.seat)} decommissions {face_of(turn, _ZUBRIN).name} to light the candle."
    turn.emit("decommissioned", text, to=EVERYONE, seat=turn.seat, cards=[_ZUBRIN])


def _mass_beam(quest: Quest) -> list[Need]:
    def on(body: str) -> Need:
        return quest.factory(f"on {body}", quest.sites(lambda site: site.body == body))

    return [on("Mercury"), on("Venus"), on("Io")]


def _promoted_scientist(quest: Quest) -> Need:
    there = sum(face.side == PURPLE and SCIENCE in face.specialties for face in quest.company())
    return need(Kind.COLONISTS, "a promoted scientist with it", there)


def _mini_black_hole(quest: Quest) -> list[Need]:
    sites = quest.sites(lambda site: site.size == 1 and site.spectral == "S")
    return [quest.at("on an S site of size 1", sites), _promoted_scientist(quest)]


def _protium_fusion(quest: Quest) -> list[Need]:
    promoted = sum(face.side == PURPLE for face in quest.company())
    return [
        quest.at("on a site", quest.sites(lambda site: True)),
        _promoted_scientist(quest),
        need(Kind.OTHER, "4 promoted cards there, itself included", promoted, 4),
    ]


THRUSTER_FUTURES = (
    Future("daedalus-3he-d-inertial-fusion", _daedalus),
    Future("colliding-frc-3he-d-fusion", _starship, verb=LAUNCH, module=COLONIST),
    Future(_ZUBRIN, _fusion_candle, Epic(on_success=_light_the_candle)),
    Future("solem-medusa-tugged-orion", _starship, verb=LAUNCH, module=COLONIST),
    Future("dusty-plasma", _mass_beam),
    Future("amat-initiated-h-b-magnetic-inertial", _mini_black_hole, Epic(), module=COLONIST),
    Future("crossfire-h-b-focus-fusion", _protium_fusion, Epic(), module=COLONIST),
)
