"""The second victory of Werner's Star: his son reaches a habitable planet (V1)."""

import msgspec

from gameengine.core.refusals import Refusal
from gameengine.core.ruleset import Module
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.components.model import CREW
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.stacks import cargo_of
from gameengine.games.high_frontier.variants.goal import has_won
from gameengine.games.high_frontier.variants.starship import points, report, scoring
from gameengine.games.high_frontier.variants.starship.aboard import Aboard
from gameengine.games.high_frontier.variants.starship.orders import loading
from gameengine.games.high_frontier.variants.starship.records import Founder
from gameengine.games.high_frontier.variants.starship.starshot import FOUNDER
from gameengine.games.high_frontier.variants.starship.state import OUTFITTING, OVER, Passenger
from gameengine.games.high_frontier.variants.werners_star.ageing import WERNERS_STAR, werner


@FOUNDER.on(WERNERS_STAR)
def send_werner(view: View, seat: int, founder: Founder) -> Founder:
    """A starship that wins the game by its launch has left his card in the hand."""
    if werner(view) not in cargo_of(view, seat) and not has_won(view, seat):
        return founder
    cards = (face_of(view, face).card for face in founder.cards.split())
    sons = [card for card in cards if card in view.public.variant.sons]
    return msgspec.structs.replace(founder, werner=True, sons=" ".join(sons))


def _born_to(at: Aboard, face: str) -> str:
    is_son = at.card(face) in at.rules.inheritance.founders[at.seat].sons.split()
    return at.card(CREW) if is_son and at.ship.stage == OUTFITTING else ""


def _sons(at: Aboard) -> list[Passenger]:
    return [p for p in at.passengers if p.parent == at.card(CREW)]


def _keep_werner(at: Aboard, face: str) -> None:
    if face == at.player.crew:
        raise Refusal("Your crew is Werner, and this is his voyage.", "V1")


def _victory(at: Aboard) -> str:
    sons = _sons(at) if at.ship.colony else []
    return f"Werner's son {at.name(sons[0])} has reached the new world." if sons else ""


def _goal(at: Aboard) -> str:
    if at.ship.stage == OVER:
        return ""
    waiting = [f for f in at.ship.outfit.depot if f in at.cards.faces and _born_to(at, f)]
    parts = ["Your crew is Werner: you also win if a son of his lives to found the colony (V1)."]
    parts += [f"His son {at.name(son)} is aboard." for son in _sons(at)]
    parts += [f"**His son {at.name(son)} is not aboard yet.**" for son in waiting]
    parts += ["He has none with him, unless he can `parent` one."] * (len(parts) == 1)
    return " ".join(parts)


WERNERS_VOYAGE = Module(
    "werner",
    steps={
        points.born_to: _born_to,
        loading.check_dismissal: _keep_werner,
        scoring.other_victory: _victory,
        report.other_goal: _goal,
    },
)
