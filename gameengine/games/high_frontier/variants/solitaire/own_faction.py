"""A lone player's choice of faction, which the rest of the set-up waits for (C, V2)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.decisions import Decision
from gameengine.core.options import OptionError, switch
from gameengine.core.orders import Order, order
from gameengine.core.prose import bullets
from gameengine.core.refusals import Refusal
from gameengine.core.slots import Name
from gameengine.core.words import join_with
from gameengine.games.high_frontier import set_up, turns
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.components.model import CREW, Components, Face
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.expansion import Expansion, Interrupt
from gameengine.games.high_frontier.report.card_text import card_line
from gameengine.games.high_frontier.variants.state import FactionChoice
from gameengine.games.high_frontier.variants.variant import OptionalRule, Options

_NAME, _DECISION = "choose-faction", "faction"
_SHORT_NAMES = {"united-nations-cosmonauts": ("UN",)}


def _crews(components: Components) -> list[Face]:
    return [face for face in components.faces.values() if face.deck == CREW]


def _on_offer(view: View) -> list[Face]:
    side = view.rules.factions
    return [crew for crew in _crews(view.rules.components) if side in (crew.side, set_up.MIXED)]


_FACTION = Name(
    "faction",
    lambda rules: {c.id: (c.name, *_SHORT_NAMES.get(c.id, ())) for c in _crews(rules.components)},
)


@order("play [as] [the] {faction}", answers=_DECISION, example="play NASA")
@dataclass(frozen=True)
class PlayAs(Order):
    """Chooses your faction, before the first turn (C)."""

    listed = 10

    faction: Annotated[str, _FACTION]

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return (cls(crew.id) for crew in _on_offer(view))

    def check(self, view: View) -> None:
        if face_of(view, self.faction) not in _on_offer(view):
            raise Refusal(f"This game has only the {view.rules.factions} factions.", "C")

    def apply(self, turn: Turn) -> None:
        player = turn.public.players[turn.seat]
        player.faction, player.hand = self.faction, [self.faction]
        turn.public.frames.pop()
        set_up.equip_the_factions(turn)
        turns.begin_turn(turn, turn.seat, new_year=False)


def _start(turn: Turn) -> None:
    turn.public.frames.append(FactionChoice(0))
    turn.begin_turn(0, new_round=True)


def _line(view: View, crew: Face) -> str:
    privileges = join_with([name for name in crew.privileges if name in view.rules.privileges])
    return f"{card_line(view, crew.id)}{f'; {privileges}' * bool(privileges)}"


def _ask(view: View, frame: FactionChoice) -> list[Decision]:
    dealt = face_of(view, view.public.players[frame.seat].faction)
    prompt = (
        f"Choose your faction. `play {dealt.name}` keeps the one that you were dealt. Your "
        f"starting WT and cards follow.\n\n{bullets([_line(view, c) for c in _on_offer(view)])}"
    )
    return [Decision(frame.seat, _DECISION, prompt)]


def _keep_it(view: View, frame: FactionChoice) -> Order:
    return PlayAs(view.public.players[frame.seat].faction)


_RULES = Expansion(
    _NAME,
    orders=(PlayAs,),
    steps={set_up.start: _start},
    interrupts={FactionChoice: Interrupt(_ask, _keep_it)},
)


def _expansions(options: Options, players: int) -> list[Expansion]:
    if players > 1:
        raise OptionError(f"The option {_NAME} is for solitaire games. Here factions are dealt.")
    return [_RULES]


OWN_FACTION = OptionalRule(
    switch(
        _NAME,
        "Choose your faction",
        off="Factions are dealt.",
        on="In a solitaire game, your first order picks your faction.",
    ),
    _expansions,
)
