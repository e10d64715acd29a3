"""What a future asks of one player, as data that the rules, the report and the bot all read."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum

from gameengine.games.high_frontier.cards import face_of, owner_of
from gameengine.games.high_frontier.components.model import Face, Site
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.sites import claims_of, factories_of
from gameengine.games.high_frontier.stacks import cargo_of
from gameengine.games.high_frontier.state import Stack

ENDGAME = "endgame"


class Kind(StrEnum):
    # Of the future's own card.
    PLAY = "play"
    PROMOTE = "promote"
    OPERATIONAL = "operational"
    BRING = "bring"
    # On any of the need's places.
    CLAIM = "claim"
    FACTORY = "factory"
    COLONY = "colony"
    DIRTSIDE = "dirtside"
    CUBE = "cube"
    # Crew or colonists, with the card unless the text says otherwise.
    COLONISTS = "colonists"
    HYDRATION = "hydration"
    VENTURE = "venture"
    EMANCIPATION = "emancipation"
    WAR = "war"
    ELECTION = "election"
    FUEL = "fuel"
    WAIT = "wait"
    OTHER = "other"


@dataclass(frozen=True)
class Need:
    kind: Kind
    # Follows "It lacks": "a factory on Sedna".
    text: str
    # How many more it takes.
    count: int
    # Any of these spaces would do. Those that count already are left out.
    places: tuple[str, ...] = ()

    @property
    def met(self) -> bool:
        return not self.count


def need(kind: Kind, text: str, held: int, wanted: int = 1, places: Iterable[str] = ()) -> Need:
    progress = f" (you have {held})" * (0 < held < wanted)
    return Need(kind, text + progress, max(wanted - held, 0), tuple(places))


@dataclass(frozen=True)
class Quest:
    """One player's position, as one future sees it."""

    view: View
    seat: int
    # The purple face.
    card: Face

    @property
    def stack(self) -> Stack | None:
        """The one that holds the card, whichever side is up."""
        held = cargo_of(self.view, self.seat)
        return held.get(self.card.id) or held.get(self.card.reverse)

    @property
    def space(self) -> str:
        return self.stack.space if self.stack else ""

    def cards(self, space: str = "") -> list[Face]:
        """The seat's own in play, anywhere or in one space."""
        held = cargo_of(self.view, self.seat, space).items()
        return [face_of(self.view, f) for f, s in held if owner_of(self.view, s, f) == self.seat]

    def company(self) -> list[Face]:
        """The card, and the seat's others in its space."""
        return self.cards(self.space) if self.space else []

    def sites(self, fits: Callable[[Site], object]) -> list[str]:
        lost = self.view.public.endgame.destroyed
        sites = self.view.rules.components.sites.values()
        return [site.id for site in sites if fits(site) and site.id not in lost]

    def factories(self, sites: Iterable[str]) -> list[str]:
        return sorted(set(sites).intersection(factories_of(self.view, self.seat)))

    def factory(self, where: str, sites: list[str]) -> Need:
        return self._holding(Kind.FACTORY, f"a factory {where}", sites, self.factories(sites), 1)

    def claims(self, text: str, sites: list[str], wanted: int) -> Need:
        return self._holding(Kind.CLAIM, text, sites, claims_of(self.view, self.seat), wanted)

    def colonies(self, text: str, sites: list[str], wanted: int) -> Need:
        held = [site for site in self.factories(sites) if self.view.public.claims[site].colony]
        return self._holding(Kind.COLONY, text, sites, held, wanted)

    def at(self, where: str, spaces: list[str]) -> Need:
        return need(Kind.BRING, f"the card {where}", self.space in spaces, places=spaces)

    def at_factory(self, where: str, sites: list[str]) -> list[Need]:
        there = self.at(f"at your factory {where}", self.factories(sites))
        return [self.factory(where, sites), there]

    def _holding(self, kind: Kind, text: str, sites: list[str], held: list[str], n: int) -> Need:
        places = [site for site in sites if site not in held]
        return need(kind, text, len(sites) - len(places), n, places)


@dataclass(frozen=True)
class Epic:
    """The terms of a future's epic hazard operation (ref P1.4)."""

    # Who must be with the card to perform it, and the test for that. The card itself needs no
    # mention.
    who: str = "your crew or a colonist"
    fits: Callable[[Quest, Face], bool] = lambda quest, face: True
    specialty: str = ""
    rolls: int = 1
    # What else follows from each outcome. The first gets the space.
    on_success: Callable[[Turn, str], None] = lambda turn, space: None
    on_failure: Callable[[Turn], None] = lambda turn: None


@dataclass(frozen=True)
class Future:
    face: str
    needs: Callable[[Quest], list[Need]]
    epic: Epic | None = None
    # The first word of its order, if it has no epic hazard and does not score by itself.
    verb: str = ""
    # Whether it takes a busted star, in place of a new one.
    redeems: bool = False
    # The module without which it cannot be met, beside its card's.
    module: str = ""
