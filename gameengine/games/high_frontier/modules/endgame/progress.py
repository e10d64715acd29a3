"""How near a player is to each future."""

from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.slots import Name
from gameengine.core.words import join_with
from gameengine.games.high_frontier.cards import face_of, is_operational, why_idle
from gameengine.games.high_frontier.colonization.labs import labs_of
from gameengine.games.high_frontier.components.model import COLONIST, Face
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.modules.bernal.stations import dirtsides, stations_of
from gameengine.games.high_frontier.modules.endgame.colonist_futures import COLONIST_FUTURES
from gameengine.games.high_frontier.modules.endgame.freighter_futures import FREIGHTER_FUTURES
from gameengine.games.high_frontier.modules.endgame.quest import Future, Kind, Need, Quest, need
from gameengine.games.high_frontier.modules.endgame.stars import why_barred
from gameengine.games.high_frontier.modules.endgame.thruster_futures import LAUNCH, THRUSTER_FUTURES
from gameengine.games.high_frontier.sites import claims_of, factories_of, science_of, site_of
from gameengine.games.high_frontier.stacks import cargo_of

if TYPE_CHECKING:
    from gameengine.games.high_frontier.ruleset import HighFrontier

ATTEMPT = "attempt"
FUTURES = {f.face: f for f in (*FREIGHTER_FUTURES, *COLONIST_FUTURES, *THRUSTER_FUTURES)}
_LETTERS_TO_BE_PREPARED = 4


def future_names(rules: "HighFrontier") -> dict[str, str]:
    """The futures in this game, by face."""
    faces = (rules.components.faces[face] for face in FUTURES if face in rules.components.faces)
    return {face.id: face.future for face in faces if face.deck in rules.decks}


FUTURE = Name("future", future_names)


@dataclass(frozen=True)
class Standing:
    future: Future
    quest: Quest
    # Why the seat cannot score it, whatever it does; or nothing.
    barred: str
    needs: list[Need]

    @property
    def card(self) -> Face:
        return self.quest.card

    @property
    def lacking(self) -> list[Need]:
        return [each for each in self.needs if not each.met]

    @property
    def is_ready(self) -> bool:
        return not self.barred and not self.lacking

    @property
    def verb(self) -> str:
        return ATTEMPT if self.future.epic else self.future.verb

    @property
    def order(self) -> str:
        """What to send once nothing is lacking. A future without one scores by itself."""
        return self.verb and f"{self.verb} {self.card.future}"

    @property
    def chance(self) -> Fraction:
        """That its order succeeds."""
        if epic := self.future.epic:
            return epic_chance(self.quest.view, self.quest.seat) ** epic.rolls
        return Fraction(5, 6) if self.verb == LAUNCH else Fraction(1)


@Step
def future_of(view: View, face: str) -> Future:
    return FUTURES[face]


def standing(view: View, seat: int, face: str) -> Standing:
    """For any future, by its purple face, whoever holds the card."""
    future, quest = future_of(view, face), Quest(view, seat, face_of(view, face))
    needs = [*_card_needs(quest), *future.needs(quest)]
    if future.epic and future.epic.who:
        text = f"{future.epic.who} with it, to perform the operation"
        needs.append(need(Kind.COLONISTS, text, len(performers(quest, future))))
    return Standing(future, quest, why_barred(view, seat, future), needs)


def futures_of(view: View, seat: int) -> list[Standing]:
    """Those on a seat's cards, in play and then in hand."""
    cards = (face_of(view, f) for f in (*cargo_of(view, seat), *view.public.players[seat].hand))
    faces = (face for card in cards for face in (card.id, card.reverse) if face in FUTURES)
    return [standing(view, seat, face) for face in faces]


def promoted_futures(view: View, seat: int, verb: str) -> list[Standing]:
    """Those in play, purple side up, that are scored by this kind of order."""
    standings = (standing(view, seat, face) for face in cargo_of(view, seat) if face in FUTURES)
    return [each for each in standings if each.verb == verb]


def ready_future(view: View, face: str, verb: str) -> Standing:
    """The future that an order means. Refuses one that is out of reach, with what it lacks."""
    found = [standing(view, view.me, face)] if face else promoted_futures(view, view.me, verb)
    found = [each for each in found if each.is_ready] or found
    if not found:
        raise Refusal(f"You have no promoted card with a future to {verb}. Ask `futures`.", "U1")
    if len(found) > 1:
        names = join_with([each.card.future for each in found], "or")
        raise Refusal(f"Name the future: {names}.", "U1")
    chosen, name = found[0], found[0].card.future
    if chosen.verb != verb:
        how = f"takes `{chosen.order}`" if chosen.order else "is scored by itself, with no order"
        raise Refusal(f"{name} {how}.", "U1")
    if chosen.barred:
        raise Refusal(f"{name} is closed: {chosen.barred}.", "ref P1.3")
    if chosen.lacking:
        raise Refusal(f"{name} needs {in_words(chosen.lacking)}.", "ref P2")
    return chosen


def in_words(needs: list[Need]) -> str:
    return "; ".join(each.text for each in needs)


def performers(quest: Quest, future: Future) -> list[Face]:
    """The crew and colonists who could perform its epic hazard operation (ref P1.4.3)."""
    epic = future.epic
    assert epic is not None
    able = [face for face in quest.company() if face.specialties and epic.fits(quest, face)]
    return [face for face in able if not epic.specialty or epic.specialty in face.specialties]


@Step
def epic_chance(view: View, seat: int) -> Fraction:
    """For one roll (ref P1.5.1)."""
    factories = [site_of(view, site) for site in factories_of(view, seat)]
    comets = {site for site in claims_of(view, seat) if site_of(view, site).synodic}
    beside = {site for station in stations_of(view, seat) for site in dirtsides(view, station)}
    is_prepared = (
        any(site.science == "tno" for site in factories)
        or len({site.spectral for site in factories}) >= _LETTERS_TO_BE_PREPARED
        or (len(comets) > 1 and any(science_of(view, site) for site in comets & beside))
    )
    return Fraction(5 if is_prepared else 1, 6)


def _card_needs(quest: Quest) -> list[Need]:
    view, card, stack = quest.view, quest.card, quest.stack
    is_promoted = stack is not None and card.id in stack.faces
    needs = [
        need(Kind.PLAY, f"{face_of(view, card.reverse).name} in play", stack is not None),
        need(Kind.PROMOTE, "promotion at a lab", is_promoted, places=labs_of(view, quest.seat)),
    ]
    if stack and is_promoted and card.deck != COLONIST and not is_operational(view, stack, card.id):
        why = why_idle(view, stack, card.id).removesuffix(".")
        needs.append(Need(Kind.OPERATIONAL, f"the card in working order ({why})", 1))
    return needs
