"""`design`: the rockets that a player's cards could make."""

from dataclasses import dataclass, replace
from typing import Annotated

from gameengine.core.orders import Answer, Query, order
from gameengine.core.prose import bullets, code
from gameengine.core.refusals import Refusal
from gameengine.core.words import count, join_with
from gameengine.games.high_frontier.cards import CARDS, face_of, names_of
from gameengine.games.high_frontier.components.model import BLACK
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.flight.craft import IMMUNE
from gameengine.games.high_frontier.flight.demands import Start
from gameengine.games.high_frontier.flight.designs import Design, designs
from gameengine.games.high_frontier.flight.questions import RouteTo, named_faces
from gameengine.games.high_frontier.water import home_orbit

_MOST_SHOWN = 8


@order("design|designs [a] [rocket|rockets] [[with|for|carrying] {payload}]", example="design")
@dataclass(frozen=True)
class Designs(Query):
    """Lists the rockets that your cards could make, and what the others lack.

    `design with crew, cat fusion` adds those cards to each, with their supports. You can name
    cards that you do not own, such as one that is up for auction.
    """

    payload: Annotated[tuple[str, ...], CARDS] = ()

    def answer(self, view: View) -> Answer:
        if view.seat is None:
            raise Refusal("Only a player can ask that.")
        found = designs(view, view.me, named_faces(view, self.payload))
        if not found:
            return Answer(
                "None of your cards has a thrust triangle. `research thruster` finds one."
            )
        working = [design for design in found if not design.lacks]
        parts = []
        if working:
            lines = [_line(view, design) for design in working[:_MOST_SHOWN]]
            lines += [f"And {len(working) - _MOST_SHOWN} more."] * (len(working) > _MOST_SHOWN)
            ask = code(view.rules.book.write(RouteTo("deimos", cards=working[0].faces)))
            parts += ["These work:", bullets(lines), f"For fuel and years, ask as in {ask}."]
        if lacking := [design for design in found if design.lacks][:_MOST_SHOWN]:
            lines = [f"{names_of(view, d.faces)}: lacks {'; '.join(d.lacks)}." for d in lacking]
            parts += ["These do not work yet:", bullets(lines)]
        return Answer("\n\n".join(parts))


def _line(view: View, design: Design) -> str:
    engine, craft, home = design.engine, design.pilot.craft, home_orbit(view, view.me)
    assert engine is not None
    empty = replace(engine, must_afterburn=False, vents=())
    start = design.pilot.start(empty, home, afterburn=False, dump=0)
    net = f" (net {start.thrust} with empty tanks)" if isinstance(start, Start) else ""
    fuel = f"{engine.fuel} step{'s' * (engine.fuel > 1)} a burn" if engine.fuel else "no fuel"
    figures = [f"mass {design.mass}", f"thrust {design.thrust}{net}", fuel]
    figures += [f"rad-hard {craft.hardness}"] * (craft.hardness < IMMUNE)
    notes = {
        "solar": engine.solar,
        "burns isotopes": engine.needs_isotope,
        f"must afterburn {count(engine.afterburn, 'step')} a move": engine.must_afterburn,
        f"vents {count(len(engine.vents), 'step')} of coolant a move": bool(engine.vents),
        "cooled for one move only": engine.works_once,
    }
    figures += [note for note, holds in notes.items() if holds]
    hand = view.public.players[view.me].hand
    black = [
        f for f in design.faces if face_of(view, f).side == BLACK and face_of(view, f).front in hand
    ]
    made = f" A factory must make {join_with([face_of(view, f).name for f in black])}." * bool(
        black
    )
    return f"{names_of(view, design.faces)}: {', '.join(figures)}.{made}"
