"""Agendas: dealing them, noticing that one is met, and scoring it.

Nobody is ever asked about an agenda that is met, so the game has no pause that could betray one.
"""

from gameengine.core.refusals import Refusal
from gameengine.games.alien_frontiers.catalogue import AGENDAS, NAMES, WITH_AGENDAS
from gameengine.games.alien_frontiers.components import LARGEST_FLEET
from gameengine.games.alien_frontiers.expansions import conditions
from gameengine.games.alien_frontiers.rules import deck, goods, planet, points
from gameengine.games.alien_frontiers.state import Deed, GameTurn, GameView, Held, Position, Scored

PILE, LIMIT = "agendas", "agenda limit"
ORACLE = "oracle-engine"
_DEALT, _MOST, _ORACLE_POINTS = 2, 3, 2


def in_play(at: Position) -> list[str]:
    rules = at.rules
    present = {
        "",
        *rules.expansions,
        *rules.components.tech,
        *(p.faction for p in at.public.players),
    }
    return [
        key for key, row in rules.components.agendas.items() if row.copies and row.needs in present
    ]


def draw(turn: GameTurn, wanted: int) -> list[str]:
    decks = turn.hidden
    if len(decks.agendas) < wanted:
        decks.agendas += turn.dice.shuffled(PILE, decks.spent_agendas)
        decks.spent_agendas = []
    drawn, decks.agendas = decks.agendas[:wanted], decks.agendas[wanted:]
    return drawn


def give(turn: GameTurn, seat: int, agenda: str, since: int) -> None:
    turn.private(seat).agendas.append(Held(agenda, since))
    turn.public.players[seat].face_down += 1
    turn.emit("agenda", f"Your new agenda is {describe(agenda)}", to=(seat,), agenda=agenda)


def deal(turn: GameTurn, seat: int, wanted: int) -> int:
    drawn = draw(turn, wanted)
    for agenda in drawn:
        give(turn, seat, agenda, len(turn.public.tally.deeds))
    points.note(turn, "drew", amount=len(drawn), seat=seat)
    return len(drawn)


def describe(agenda: str) -> str:
    entry = AGENDAS[agenda]
    return f"**{entry.name}**: {entry.effect}; or at the end, {entry.discard}."


def held(view: GameView, agenda: str) -> Held:
    for own in view.mine.agendas:
        if own.agenda == agenda:
            return own
    yours = deck.listed([own.agenda for own in view.mine.agendas]) or "none"
    raise Refusal(f"Your face-down agendas are: {yours}.", rule="Option: Agendas")


def give_up(turn: GameTurn, seat: int, agenda: str) -> None:
    secrets = turn.private(seat)
    secrets.agendas = [own for own in secrets.agendas if own.agenda != agenda]
    turn.public.players[seat].face_down -= 1


def discard(turn: GameTurn, agenda: str) -> None:
    give_up(turn, turn.seat, agenda)
    turn.hidden_unseen.spent_agendas.append(agenda)


def score(turn: GameTurn, seat: int, agenda: str, why: str = "") -> None:
    turn.reveal()
    give_up(turn, seat, agenda)
    turn.public.players[seat].scored.append(Scored(agenda))
    deed = f"reveals the agenda {NAMES[agenda]} ({why or AGENDAS[agenda].effect}) for 1 point"
    goods.announce(turn, seat, "revealed", deed, agenda=agenda)


def room(at: Position, seat: int) -> int:
    """How many more agendas a seat may hold. It is negative over the limit."""
    player = at.public.players[seat]
    limit = points.AGENDA_LIMIT.value(at, seat, _MOST + player.extra_agendas)
    return limit - player.face_down - sum(scored.counts for scored in player.scored)


def excess(at: Position, seat: int) -> int:
    return max(min(-room(at, seat), at.public.players[seat].face_down), 0)


@points.GAME_BEGINS.on(WITH_AGENDAS)
def deal_the_first(turn: GameTurn, seat: int) -> None:
    turn.hidden.agendas = turn.dice.shuffled(PILE, in_play(turn))
    for other in range(turn.progress.players):
        deal(turn, other, _DEALT)
        for own in turn.private(other).agendas:
            own.since = 0


@points.EXTRA_POINTS.on(WITH_AGENDAS)
def revealed_points(at: Position, seat: int, extra: int) -> int:
    return extra + sum(scored.points for scored in at.public.players[seat].scored)


@points.DONE.on(WITH_AGENDAS)
def remember(turn: GameTurn, seat: int, kind: str, what: str, amount: int) -> None:
    board = turn.public
    board.tally.deeds.append(Deed(kind, seat, what, int(amount)))
    if (kind, what, amount) == ("ship", "", LARGEST_FLEET) and not board.has_sixth_ship:
        board.has_sixth_ship = True
        board.tally.deeds.append(Deed("first-sixth", seat))


@points.TURN_BEGINS.on(WITH_AGENDAS)
def remember_the_scores(turn: GameTurn, seat: int) -> None:
    turn.public.tally.first_scores = planet.scores(turn)


def is_met(at: Position, seat: int, own: Held) -> bool:
    tally = at.public.tally
    if seat != tally.seat and own.agenda not in conditions.AT_ANY_TIME:
        return False
    older = max(tally.judged - own.since, 0)
    record = conditions.Record(at, seat, tally.deeds[own.since :], older, own.raided)
    return bool(conditions.DURING[own.agenda](record))


def is_met_at_the_end(at: Position, seat: int, agenda: str) -> bool:
    return bool(conditions.AT_THE_END[agenda](conditions.Record(at, seat)))


def _judge(turn: GameTurn, seat: int) -> None:
    for own in turn.private(seat).agendas:
        if not own.met and is_met(turn, seat, own):
            own.met = True
            text = f"You have met your agenda {NAMES[own.agenda]}."
            turn.emit("agenda-met", text, to=(seat,), agenda=own.agenda)


def _judge_the_oracle(turn: GameTurn, seat: int) -> None:
    board = turn.public
    if board.foretold and is_met(turn, seat, Held(board.foretold)):
        agenda, board.foretold = board.foretold, ""
        board.players[seat].scored.append(Scored(agenda, _ORACLE_POINTS, counts=False))
        deed = f"meets the foretold agenda {NAMES[agenda]} for {_ORACLE_POINTS} points"
        goods.announce(turn, seat, "revealed", f"{deed}, and loses the Engine", agenda=agenda)
        deck.discard(turn, seat, ORACLE)


@points.ORDER_DONE.on(WITH_AGENDAS)
def judge_the_order(turn: GameTurn, seat: int) -> None:
    tally = turn.public.tally
    _judge(turn, seat)
    _judge_the_oracle(turn, seat)
    tally.judged, tally.last_scores = len(tally.deeds), planet.scores(turn)
    if turn.public.over:
        for other in range(turn.progress.players):
            _score_the_last(turn, other)


def _score_the_last(turn: GameTurn, seat: int) -> None:
    _judge(turn, seat)
    # The agenda that must be the last one face down waits for the others.
    for own in sorted(turn.private(seat).agendas, key=lambda own: own.agenda == "schemer"):
        if own.met:
            score(turn, seat, own.agenda)
        elif is_met_at_the_end(turn, seat, own.agenda):
            score(turn, seat, own.agenda, f"at the end: {AGENDAS[own.agenda].discard}")


@points.TURN_ENDS.on(WITH_AGENDAS, rank=-1)
def reveal_what_is_met(turn: GameTurn, active: int) -> None:
    board = turn.public
    for seat in range(turn.progress.players):
        _judge(turn, seat)
        for own in turn.private(seat).agendas:
            if seat != active:
                is_raided = Deed("raided", seat) in board.tally.deeds[own.since :]
                own.raided = own.raided + 1 if is_raided else 0
            if own.met and not own.kept:
                score(turn, seat, own.agenda)
            own.since, own.met = 0, own.met and seat != active
    if board.foretold:
        turn.hidden_unseen.spent_agendas.append(board.foretold)
        goods.announce(turn, active, "unmet", f"has not met the foretold {NAMES[board.foretold]}")
        board.foretold = ""
    board.tally.deeds, board.tally.judged = [], 0
