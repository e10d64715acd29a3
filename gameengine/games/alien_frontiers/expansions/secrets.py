"""Deals the decks and hands that a reader cannot see, and checks that no card is lost."""

from gameengine.core.dice import Dice
from gameengine.games.alien_frontiers.catalogue import ASTEROIDS
from gameengine.games.alien_frontiers.expansions import agendas, belt
from gameengine.games.alien_frontiers.expansions.faction_orders import KEEP
from gameengine.games.alien_frontiers.expansions.questions import PEEK, SALVAGE
from gameengine.games.alien_frontiers.orders.slots import PLACES
from gameengine.games.alien_frontiers.rules import deck
from gameengine.games.alien_frontiers.state import (
    UNPLACED,
    Ask,
    Board,
    Decks,
    GameView,
    Held,
    Position,
    Secrets,
    Then,
)


def _unseen_agendas(at: Position) -> list[str]:
    board = at.public
    if Then("first turn", 0) in board.frames:
        return []
    seen = {board.foretold, *(scored.agenda for p in board.players for scored in p.scored)}
    return [agenda for agenda in agendas.in_play(at) if agenda not in seen]


def imagine(view: GameView, dice: Dice) -> tuple[list[Secrets], Decks]:
    board, mine = view.public, view.private or Secrets()
    known = {*mine.drawn, *(own.agenda for own in mine.agendas)}
    decks = Decks(
        dice.shuffled(deck.SHUFFLE, deck.unseen(view)),
        dice.shuffled(belt.PILE, belt.unseen(view)),
        dice.shuffled(agendas.PILE, [a for a in _unseen_agendas(view) if a not in known]),
    )
    hands = [Secrets() for _ in board.players]
    for seat, player in enumerate(board.players):
        if seat != view.seat:
            hands[seat].agendas = [Held(decks.agendas.pop()) for _ in range(player.face_down)]
    for ask in (frame for frame in board.frames if isinstance(frame, Ask)):
        if ask.kind == KEEP and ask.seat != view.seat:
            hands[ask.seat].drawn = [decks.agendas.pop() for _ in range(ask.number)]
        if ask.kind in (PEEK, SALVAGE):
            pile = decks.tech if ask.subject == deck.SHUFFLE else decks.asteroids
            for card in reversed(mine.peek):
                pile.remove(card)
                pile.insert(0, card)
            hands[ask.seat].peek = pile[: ask.number]
    return hands, decks


def reshuffle(board: Board, decks: Decks, dice: Dice) -> None:
    for purpose, pile in (
        (deck.SHUFFLE, decks.tech),
        (belt.PILE, decks.asteroids),
        (agendas.PILE, decks.agendas),
    ):
        seen = board.scouted.get(purpose, 0)
        pile[seen:] = dice.shuffled(purpose, sorted(pile[seen:]))


def check(view: GameView, hands: list[Secrets], decks: Decks) -> None:
    board = view.public
    held = [card for player in board.players for card in player.asteroids + player.towed]
    used = [card for card in board.removed if card in ASTEROIDS]
    asteroids = decks.asteroids + board.under + list(filter(None, board.belt)) + held + used
    assert sorted(asteroids) == view.rules.components.asteroid_deck, "an asteroid is lost"
    dealt = [a for hand in hands for a in (*hand.drawn, *(own.agenda for own in hand.agendas))]
    face_down = sorted(decks.agendas + decks.spent_agendas + dealt)
    assert face_down == sorted(_unseen_agendas(view)), "an agenda is lost"
    for seat, (player, hand) in enumerate(zip(board.players, hands, strict=True)):
        assert player.face_down == len(hand.agendas)
        assert board.frames or board.over or not agendas.excess(view, seat), "too many agendas"
    tech = {card for player in board.players for card in player.tech}
    assert board.cargo.keys() <= tech, "tokens lie on a card that nobody holds"
    assert all(s.place in (UNPLACED, *PLACES, *tech) for s in board.ships), "a ship is stranded"
    assert board.straddles.keys() <= board.fields.keys()
