"""Reads one ship, and with `Voyage` tells of what happens to it."""

from collections.abc import Iterable
from fractions import Fraction
from typing import TYPE_CHECKING

from gameengine.core.events import EVERYONE, Fact
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.state import Progress
from gameengine.core.words import join_with
from gameengine.games.high_frontier.components.model import CREW, ROBONAUT, Face
from gameengine.games.high_frontier.variants.starship.cards import (
    BERNAL_MASS,
    CUBE_MASS,
    PURPLE,
    ROBOT,
    deck_of,
)
from gameengine.games.high_frontier.variants.starship.chart import SOL
from gameengine.games.high_frontier.variants.starship.state import (
    BERNAL,
    CUBE,
    OLDEST,
    OVER,
    Passenger,
    Public,
    Turn,
    View,
)

if TYPE_CHECKING:
    from gameengine.games.high_frontier.variants.starship.ruleset import Starships

MATHEMATICS, PROTIUM, CANCER_CURE = "mathematics", "protium", "cancer-cure"
SCHOLASTICS, ECOLOGY, NEUROLOGY = "scholastics", "ecology", "neurology"
BREAKTHROUGHS = {
    MATHEMATICS: "Mathematics",
    PROTIUM: "Protium Fusion",
    CANCER_CURE: "Cancer Cure",
    SCHOLASTICS: "Scholastics",
    ECOLOGY: "Ecology",
    NEUROLOGY: "Neurology",
}
_PIECES = {BERNAL: ("Bernal", BERNAL_MASS), CUBE: ("cube", CUBE_MASS)}


class Aboard:
    """A seat's ship. All the seats of a generation ship share one."""

    def __init__(self, context: "View | Turn | Aboard", seat: int) -> None:
        self.rules: Starships = context.rules
        self.public: Public = context.public
        self.progress: Progress = context.progress
        self.seat = seat
        self.index = seat % len(self.public.ships)
        self.ship = self.public.ships[self.index]
        self.helm = self.ship.helm
        self.player = self.public.players[seat]
        self.cards, self.chart = self.rules.cards, self.rules.chart

    @property
    def seats(self) -> range:
        return range(self.index, self.progress.players, len(self.public.ships))

    def face(self, card: str | Passenger) -> Face:
        return self.cards.faces[card if isinstance(card, str) else card.face]

    def name(self, card: str | Passenger) -> str:
        return (
            _PIECES[card][0] if isinstance(card, str) and card in _PIECES else self.face(card).name
        )

    def names(self, cards: Iterable[str | Passenger]) -> str:
        return join_with([self.name(card) for card in cards])

    def mass(self, cards: Iterable[str]) -> int:
        return sum(_PIECES[c][1] if c in _PIECES else self.face(c).mass for c in cards)

    def card(self, named: str) -> str:
        """What all the names of one card have in common."""
        if named in _PIECES:
            return named
        return self.face(self.player.crew if named == CREW else named).card

    def among(self, named: str, faces: Iterable[str]) -> str:
        """The face, of these, of the card that a player has named by any of its sides."""
        card = self.card(named)
        return next((face for face in faces if self.card(face) == card), "")

    def find(self, named: str) -> Passenger | None:
        card = self.card(named)
        return next((p for p in self.ship.passengers if self.face(p).card == card), None)

    def passenger(self, named: str, rule: str) -> Passenger:
        found = self.find(named)
        if found is None:
            name = "Your crew" if named == CREW else self.name(named)
            raise Refusal(f"{name} is not a passenger.", rule)
        if found.goo:
            raise Refusal(f"{self.name(found)} is hostile goo: you can only `fight` it.", "Y.6C")
        return found

    @property
    def passengers(self) -> list[Passenger]:
        return [p for p in self.ship.passengers if not p.goo]

    @property
    def cards_aboard(self) -> list[str]:
        """The stack and the passengers, but for hostile goo."""
        return [*self.ship.stack, *(p.face for p in self.passengers)]

    @property
    def cards_owned(self) -> list[str]:
        return [*self.ship.hand, *self.cards_aboard]

    @property
    def alert(self) -> list[Passenger]:
        """All but sleepers, and robonauts that are powered down."""
        return [p for p in self.passengers if not p.vats and (p.jobs or not self.is_robonaut(p))]

    @property
    def alert_humans(self) -> list[Passenger]:
        return [p for p in self.alert if self.is_human(p)]

    @property
    def berths(self) -> int:
        return 1 + 2 * self.ship.bernals

    @property
    def free_berths(self) -> int:
        """Robots take none (Y.3B)."""
        return self.berths - sum(self.face(p).human for p in self.alert)

    def is_robonaut(self, card: str | Passenger) -> bool:
        return self.face(card).deck == ROBONAUT

    def is_robot(self, card: str | Passenger) -> bool:
        return deck_of(self.face(card)) == ROBOT

    def is_promoted(self, card: str | Passenger) -> bool:
        return self.face(card).side == PURPLE

    def is_human(self, card: str | Passenger) -> bool:
        """A promoted robot counts as one."""
        return self.face(card).human or (self.is_robot(card) and self.is_promoted(card))

    @property
    def polity(self) -> str:
        """The colour in power, or nothing in anarchy."""
        return self.cards.government[self.ship.politics].in_power or ""

    def is_content(self, passenger: Passenger) -> bool:
        return self.cards.colour(passenger.face) == self.polity

    def badges(self, passenger: Passenger) -> int:
        return self.face(passenger).badges + (self.polity == "red" and self.is_human(passenger))

    def knows(self, breakthrough: str) -> bool:
        return breakthrough in self.ship.breakthroughs

    def hull_is_worn(self, age: int = OLDEST) -> bool:
        return not self.ship.bernals or self.ship.bernal_age >= age

    @property
    def is_slow_beehive(self) -> bool:
        """Among other ships, a beehive's turn of 24 years takes two turns (Y.1G)."""
        return self.ship.beehive and len(self.public.ships) > 1

    @property
    def speed(self) -> Fraction:
        if self.ship.beehive and self.helm.step:
            return Fraction(1, 2 if self.is_slow_beehive else 1)
        return self.chart.speeds[self.helm.step].spaces

    @property
    def fuel_steps(self) -> int:
        return self.chart.fuel_steps(self.ship.dry, self.ship.wet)

    def is_explored(self, site: str) -> bool:
        return site == SOL or site in self.public.findings

    def is_taken(self, star: str) -> bool:
        """Only an earlier game's colony bars a new one (Y.7D). Rivals do not hinder each other."""
        return star in self.public.colonies and all(s.colony != star for s in self.public.ships)

    def planets(self, site: str) -> list[str]:
        """Those that are known to be there."""
        if site == SOL:
            return self.chart.sites[SOL].planets(12)
        finding = self.public.findings.get(site)
        return self.chart.sites[site].planets(finding.roll) if finding else []


class Voyage(Aboard):
    def __init__(self, turn: Turn, seat: int) -> None:
        super().__init__(turn, seat)
        self.turn = turn

    def roll(self, purpose: str, dice: int = 1) -> int:
        return sum(self.turn.dice.roll(purpose) for _ in range(dice))

    def tell(self, kind: str, text: str, **facts: Fact) -> None:
        """Among several ships, the first of a run of events says whose it is."""
        last = [(event.turn, event.facts.get("ship")) for event in self.turn.events[-1:]]
        is_clear = len(self.public.ships) == 1 or last == [(self.progress.turn, self.index)]
        whose = "" if is_clear else f"{who(self.seat)}: "
        self.turn.emit(kind, whose + text, to=EVERYONE, ship=self.index, **facts)

    def fail(self, what: str) -> None:
        """A roll of the acting player has failed."""
        self.turn.setback(self.seat, what)

    def alarm(self, what: str) -> None:
        """Stops the cruise and the plans of everybody aboard."""
        for seat in self.seats:
            self.public.players[seat].cruising = 0
            self.turn.setback(seat, what)

    def finish(self, ending: str) -> None:
        self.ship.stage, self.ship.ending = OVER, ending
        self.tell("voyage over", f"**{ending}**")
        self.turn.reveal()
        if len(self.public.ships) > 1:
            # The game goes on, and will never ask this player again.
            self.turn.alert(self.seat)

    def change_mass(self, change: int) -> None:
        ship = self.ship
        if not ship.beehive:
            ship.dry = self.chart.on_strip(ship.dry + change)
            ship.wet = self.chart.on_strip(ship.wet + change)


def aboard(view: View) -> Aboard:
    return Aboard(view, view.me)


def voyage(turn: Turn) -> Voyage:
    return Voyage(turn, turn.seat)


def fleet_of(view: View) -> list[Aboard]:
    """The ships that there are to see: not one that was over before it had an engine."""
    ships = (Aboard(view, seat) for seat in range(len(view.public.ships)))
    return [at for at in ships if at.ship.engine or at.ship.stage != OVER]
