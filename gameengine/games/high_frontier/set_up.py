"""Setting up the table (C), and dealing again what nobody has seen."""

from itertools import product
from typing import TYPE_CHECKING

from gameengine.core.dice import Dice
from gameengine.core.events import EVERYONE
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.core.state import Progress
from gameengine.core.words import join_with
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.components.model import CREW, Face
from gameengine.games.high_frontier.context import State, Turn, View
from gameengine.games.high_frontier.points import FACTIONS_DEALT, GAME_STARTS, STARTING_WATER
from gameengine.games.high_frontier.privileges import own_privileges
from gameengine.games.high_frontier.state import Deck, Hidden, Player, Private, Public
from gameengine.games.high_frontier.stored import Frame
from gameengine.games.high_frontier.turns import begin_turn

if TYPE_CHECKING:
    from gameengine.games.high_frontier.ruleset import HighFrontier

LEGACY, RADICAL, MIXED = "legacy", "radical", "mixed"
_STARTING_WATER = 4


def set_up(rules: "HighFrontier", players: int, dice: Dice) -> State:
    factions = _deal_factions(rules, players, dice)
    piles = {deck: dice.shuffled(deck, rules.components.fronts(deck)) for deck in rules.decks}
    public = Public(
        [Player(faction, _STARTING_WATER, hand=[faction]) for faction in factions],
        {deck: Deck(pile[0], len(pile) - 1) for deck, pile in piles.items()},
    )
    hidden = Hidden({deck: pile[1:] for deck, pile in piles.items()})
    return State(Progress(players), public, [Private() for _ in factions], hidden)


@Step
def start(turn: Turn) -> None:
    equip_the_factions(turn)
    begin_turn(turn, turn.public.first_player, new_year=True)


def equip_the_factions(turn: Turn) -> None:
    FACTIONS_DEALT.fire(turn, 0)
    for seat, player in enumerate(turn.public.players):
        player.water = STARTING_WATER.value(turn.view, seat, player.water)
        privileges = join_with([*own_privileges(turn.rules, turn.public, seat)])
        name = face_of(turn, player.faction).name
        text = f"{who(seat)} plays {name}{f' ({privileges})' * bool(privileges)}."
        turn.emit("faction", text, to=EVERYONE, seat=seat, faction=player.faction)
    for seat in range(turn.progress.players):
        GAME_STARTS.fire(turn, seat)


def imagine(view: View, dice: Dice) -> tuple[list[Private], Hidden]:
    seen = {face_of(view, face).card for face in shown_faces(view.public)}
    unseen = {
        deck: [f for f in view.rules.components.fronts(deck) if face_of(view, f).card not in seen]
        for deck in view.rules.decks
    }
    hidden = Hidden({deck: dice.shuffled(deck, pile) for deck, pile in unseen.items()})
    return [Private() for _ in view.public.players], hidden


def reshuffle(state: State, dice: Dice) -> None:
    piles = state.hidden.decks
    state.hidden.decks = {deck: dice.shuffled(deck, sorted(pile)) for deck, pile in piles.items()}


def shown_faces(public: Public) -> list[str]:
    """Every card whose place everybody knows."""
    faces = [face for frame in public.frames if isinstance(frame, Frame) for face in frame.faces]
    for deck in public.decks.values():
        faces += [deck.top] * bool(deck.top) + deck.under
    for player in public.players:
        faces += player.hand + [face for stack in player.stacks.values() for face in stack.faces]
    return faces + public.boxed


def _deal_factions(rules: "HighFrontier", players: int, dice: Dice) -> list[str]:
    components = rules.components
    crews = [card.id for card in components.cards.values() if card.deck == CREW]
    sides = (LEGACY, RADICAL) if rules.factions == MIXED else (rules.factions,)
    choices = [
        [face for face in components.faces.values() if face.card == card and face.side in sides]
        for card in dice.shuffled("factions", crews)[:players]
    ]
    tables = list(product(*choices))
    fewest = min(_shared_privileges(rules, table) for table in tables)
    allowed = [table for table in tables if _shared_privileges(rules, table) == fewest]
    return [face.id for face in allowed[dice.roll("factions", len(allowed)) - 1]]


def _shared_privileges(rules: "HighFrontier", table: tuple[Face, ...]) -> int:
    held = [name for face in table for name in face.privileges if name in rules.privileges]
    return len(held) - len(set(held))
