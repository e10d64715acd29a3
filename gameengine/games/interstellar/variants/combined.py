"""C8: the starship of a finished High Frontier game, from the tables of its hand-over."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from gameengine.core.packs import Pack, PackError
from gameengine.core.ruleset import Module
from gameengine.games.interstellar.catalogue import (
    BATTERIES,
    ENGINE,
    JARS,
    LIFE_SUPPORT,
    PLAYMATS,
    UBERMENSCH,
    WARDENS,
    shield_of,
)
from gameengine.games.interstellar.rules import crew, effects, goo, medallions, setup, targets
from gameengine.games.interstellar.rules.choices import decide, own_first, question
from gameengine.games.interstellar.rules.news import tell
from gameengine.games.interstellar.state import GameTurn, Position, Question
from gameengine.games.interstellar.tables import Effect

CREW, VOYAGE = "crew", "voyage"
# The third edition's colours stand for other politics than Interstellar's.
_IDEOLOGIES = {
    "orange": "freedom",
    "white": "honor",
    "purple": "unity",
    "red": "authority",
    "green": "equality",
}
_AUGMENTATIONS = {
    "engineering": ENGINE,
    "science": BATTERIES,
    "finance": JARS,
    "promoted-human": LIFE_SUPPORT,
    "robot": WARDENS,
}
_MOST_AUGMENTATIONS = 3
_POINTS_FOR_A_FUTURE = 4
_UBERMENSCH_FUEL_STEPS = 2
_PLANET_HUNT, _STAR_WISP = Effect("explore"), Effect("explore", reach=12)

_Amount = Annotated[int, Meta(ge=0)]


class Member(Struct, frozen=True):
    seat: int
    colour: str = ""
    score: int = 0
    water: _Amount = 0
    starship_thrust: _Amount = 0
    starship_futures: _Amount = 0
    promoted_freighter: bool = False
    promoted_bernal: bool = False
    colonist: Literal["", "human", "promoted-human", "robot"] = ""
    specialties: str = ""
    blue_goo: bool = False

    @property
    def fuel_points(self) -> int:
        return self.water + _POINTS_FOR_A_FUTURE * self.starship_futures


class Legacy(Struct, frozen=True):
    jupiter_exit: bool = False
    robots_emancipated: bool = False
    planet_hunt: bool = False
    star_wisp: bool = False


class Starshot:
    def __init__(self, tables: Pack, players: int) -> None:
        members = [member for _, member in tables.read(CREW, Member)]
        if sorted(member.seat for member in members) != list(range(1, players + 1)):
            raise PackError(CREW, None, f"it needs one row for each seat from 1 to {players}.")
        legacies = tables.read(VOYAGE, Legacy)
        if len(legacies) != 1:
            raise PackError(VOYAGE, None, "it needs exactly one row.")
        self.legacy = legacies[0][1]
        # Ties go to the higher score, and then to the earlier seat.
        self.members = sorted(members, key=lambda member: (-member.score, member.seat))
        self.isobanker = self.members[0]
        self.leader = max(self.members, key=lambda member: member.fuel_points)
        self.engineer = max(self.members, key=lambda member: member.starship_thrust)
        self.own: dict[Member, str] = {}
        spare = ["individuality", *_IDEOLOGIES.values()]
        for member in sorted(self.members, key=lambda member: member.colour not in _IDEOLOGIES):
            wanted = _IDEOLOGIES.get(member.colour, "")
            self.own[member] = spare.pop(spare.index(wanted) if wanted in spare else 0)

    def module(self) -> Module:
        steps = {
            setup.seat_the_players: self._seat,
            setup.crew_questions: self._questions,
            setup.appoint: self._appoint,
            setup.outfit: self._outfit,
            setup.depart: self._depart,
        }
        return Module("combined", steps=steps)  # type: ignore[arg-type]

    def _seat(self, turn: GameTurn) -> None:
        board, players = turn.public, turn.progress.players
        for member, ideology in self.own.items():
            board.playmats[ideology].seat = member.seat - 1
        setup.deal(turn, dict.fromkeys(range(players), min(PLAYMATS[players])))
        board.command = self.own[self.leader]
        medallions.award(turn, self.own[self.isobanker], "Isobanker")
        medallions.award(turn, self.own[self.leader], "Command")
        if self.engineer.starship_thrust:
            medallions.award(turn, self.own[self.engineer], "Propulsion")

    def _commander_question(self, game: Position) -> Question:
        chooser = self.own[self.leader]
        return question(
            "commander", chooser, own_first(game.public, chooser, setup.dealt(game.public))
        )

    def _sightings(self) -> list[Effect]:
        return [_STAR_WISP] * self.legacy.star_wisp + [_PLANET_HUNT] * self.legacy.planet_hunt

    def _questions(self, game: Position) -> list[Question]:
        """Any player may be made Commander, so each says what they would fund."""
        chooser = self.own[self.leader]
        mate = setup.mate_question(game, self.own[self.isobanker], chooser)
        return [
            self._commander_question(game),
            mate._replace(options=(*mate.options, chooser)),
            *(setup.funding_question(game, ideology) for ideology in self.own.values()),
            *(
                targets.target_question(game, targets.Use(effect, chooser, ""))
                for effect in self._sightings()
            ),
        ]

    def _appoint(self, turn: GameTurn) -> tuple[str, str]:
        command = decide(turn, self._commander_question(turn))
        return command, decide(turn, setup.mate_question(turn, self.own[self.isobanker], command))

    def _outfit(self, turn: GameTurn, mate: str) -> None:
        board, ship, parts = turn.public, turn.public.ship, turn.rules.components
        points = sum(member.fuel_points for member in self.members)
        table_size = min(len(self.members), max((r.players for r in parts.fuel_points), default=0))
        earned = [
            r.tanks for r in parts.fuel_points if r.players == table_size and points >= r.points
        ]
        tanks = max([parts.figures.ubermensch_fuel, *earned])
        board.funding = decide(turn, setup.funding_question(turn, board.command))
        ship.fuel = sum(step <= tanks for step in parts.fuel_track) - 1
        ship.fuel = max(0, ship.fuel - _UBERMENSCH_FUEL_STEPS * (board.funding == UBERMENSCH))
        for shape, givers in (
            (WARDENS, [member for member in self.members if member.promoted_freighter]),
            (LIFE_SUPPORT, [member for member in self.members if member.promoted_bernal]),
        ):
            if givers:
                self._lighten(turn, shape, self.own[givers[0]])
        for member in self.members:
            self._bring_a_colonist(turn, member)
        board.redeye = self.legacy.robots_emancipated
        if self.legacy.jupiter_exit:
            crew.add_stress(turn, (board.command, mate), 1, "The dive past the Sun")

    def _lighten(self, turn: GameTurn, shape: str, ideology: str) -> None:
        ship, name = turn.public.ship, turn.rules.name
        ship.skinny.append(shape)
        text = f"Thanks to {name(ideology)}, the {shape} Blueprint starts skinny"
        if shield_of(ideology) not in ship.blueprints:
            ship.blueprints.append(shield_of(ideology))
            text += ", with a Shield in the bow"
        tell(turn, "slenderized", f"{text}.", shape=shape)

    def _bring_a_colonist(self, turn: GameTurn, member: Member) -> None:
        traits = [*member.specialties.split(), member.colonist] if member.colonist else []
        shapes = [shape for trait, shape in _AUGMENTATIONS.items() if trait in traits]
        for shape in shapes[:_MOST_AUGMENTATIONS]:
            crew.augment(turn, [self.own[member]], shape)
        if member.blue_goo and WARDENS in goo.untamed(turn.public):
            goo.domesticate(turn, self.own[member], WARDENS)

    def _depart(self, turn: GameTurn) -> None:
        effects.perform(turn, self.own[self.leader], self._sightings())
