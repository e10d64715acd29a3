"""What a report says about factions, agendas, asteroids and whatever lies on a card."""

from gameengine.core.prose import bullets
from gameengine.core.seats import who
from gameengine.core.words import join_with
from gameengine.games.alien_frontiers.catalogue import AGENDAS, BRETHREN, FACTIONS, NAMES
from gameengine.games.alien_frontiers.expansions import agendas, before_roll, belt, factions
from gameengine.games.alien_frontiers.orders.slots import PLACES
from gameengine.games.alien_frontiers.rules import deck, fleet, flow
from gameengine.games.alien_frontiers.state import Board, GameView

# The game does not stop for these cards, so their holder must be told how to play them.
_STANDING_ORDERS = {
    **{card: f"when roll of {NAMES[card].lower()}: ask" for card in before_roll.CARDS},
    "ring-repeater": "when drift: ask",
    "spacial-stabilizer": "when drift: ask",
    "pocket-universe": "when pocket of rival: release",
}


def own_lines(view: GameView) -> list[str]:
    board, mine, me = view.public, view.mine, view.public.players[view.me]
    marks = board.tally.marks if board.tally.seat == view.me and not board.over else []
    lines = [f"Your faction is {factions.describe(me.faction)}"] if me.faction else []
    if board.offered and not me.faction and flow.asked(board).seat != view.me:
        ranking = ", ".join(NAMES[faction].split()[0].lower() for faction in board.offered)
        lines.append(
            f"So that the draft need not wait for you, rank the factions now, as in "
            f"`when faction: choose {ranking}`"
        )
    for own in mine.agendas:
        is_final = agendas.is_met_at_the_end(view, view.me, own.agenda)
        state = " As things stand it would score at the end." * is_final
        if own.met:
            state = f" **You can `reveal {NAMES[own.agenda].lower()}`**"
            state += "." if own.kept else "; `end` will do it for you."
        lines.append(f"Secret agenda {agendas.describe(own.agenda)}{state}")
    lines += [f"You drew {agendas.describe(agenda)}" for agenda in mine.drawn]
    if mine.peek:
        lines.append(f"You see, from the top of the deck: {deck.listed(mine.peek)}")
    if belt.RAIDER in marks:
        lines.append("You have a Raider for one claim in the Belt")
    if factions.CAN_HIJACK in marks and BRETHREN not in marks:
        lines.append("The Brethren die shows a Raider, so you may `hijack` a ship")
    for ship in fleet.unplaced(board) if board.tally.seat == view.me else ():
        limits = [
            f"is borrowed from {who(ship.owner)}" * (ship.owner != view.me),
            "cannot terraform" * (ship.user is not None),
            "must dock in the Belt" * ship.bound,
            f"cannot go back to the {PLACES[ship.barred]}" if ship.barred else "",
        ]
        if any(limits):
            lines.append(f"One {fleet.shown([ship])} {join_with([*filter(None, limits)])}")
    return lines


def how_to_play(card: str) -> str:
    standing = _STANDING_ORDERS.get(card)
    return f" The game stops for it only on a standing order: `{standing}`." if standing else ""


def card_note(board: Board, seat: int, card: str) -> str:
    if card in board.players[seat].towed:
        return " (in tow)"
    if card == "magnetic-lockdown" and card in board.cargo:
        return " (active)"
    if card in board.cargo:
        return f" (holds {board.cargo[card]})"
    if card == "gravitron-shunt" and board.lifted is not None:
        return f" (holds a colony of {who(board.lifted)})"
    ships = fleet.ships_at(board, card)
    return f" (holds {fleet.shown(ships)})" if ships else ""


def standing(board: Board, seat: int) -> str:
    player = board.players[seat]
    shown = [NAMES[s.agenda] + f" ({s.points} points)" * (s.points > 1) for s in player.scored]
    shown += [f"{player.face_down} face down"] * bool(player.face_down)
    faction = f" {NAMES[player.faction]}." if player.faction else ""
    return faction + f" Agendas: {join_with(shown)}." * bool(shown)


def sections(view: GameView) -> list[str]:
    board = view.public
    rivals = [p.faction for seat, p in enumerate(board.players) if p.faction and seat != view.seat]
    parts = {
        "Factions on offer": [factions.describe(faction) for faction in board.offered],
        "Other factions": [f"**{NAMES[f]}**: {FACTIONS[f].effect}." for f in rivals],
        "Foretold, for 2 points this turn": [
            f"**{NAMES[agenda]}**: {AGENDAS[agenda].effect}."
            for agenda in [board.foretold]
            if agenda
        ],
    }
    return [f"### {title}\n\n{bullets(lines)}" for title, lines in parts.items() if lines]
