"""What the Support module adds to the game."""

from gameengine.games.high_frontier import cards
from gameengine.games.high_frontier.colonization import glory
from gameengine.games.high_frontier.components.model import GENERATOR, RADIATOR, REACTOR, Face
from gameengine.games.high_frontier.context import Context
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.flight import designs
from gameengine.games.high_frontier.modules.support import (
    engines,  # noqa: F401 - it plugs itself in
    operations,
    outfits,
    points,
    wording,
    working,
)
from gameengine.games.high_frontier.modules.support.radiators import Lighten
from gameengine.games.high_frontier.operations import industry
from gameengine.games.high_frontier.report.card_text import MORE_FIGURES


def _mass_of(context: Context, face: str) -> int:
    return cards.face_of(context, face).mass


@MORE_FIGURES.on(points.SUPPORT, rank=10)
def _show_supports(context: Context, seat: int, figures: list[str], face: Face) -> list[str]:
    return figures + wording.figures(context, face)


SUPPORT = Expansion(
    points.SUPPORT,
    orders=(Lighten,),
    decks=(GENERATOR, REACTOR, RADIATOR),
    steps={
        cards.mass_of: _mass_of,
        cards.is_operational: working.is_operational,
        cards.why_idle: working.why_idle,
        industry.may_build_with: operations.may_build_with,
        industry.why_no_recipe: operations.why_no_recipe,
        glory.could_refine: operations.could_refine,
        designs.outfits: outfits.outfits,
    },
)
