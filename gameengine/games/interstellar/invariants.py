"""What must hold after every order."""

from collections import Counter

from gameengine.games.interstellar.catalogue import MEDALLIONS, POSTHUMAN, are_adjacent
from gameengine.games.interstellar.rules import crew, dozyear, goo, marriage, nuggets, slots
from gameengine.games.interstellar.state import (
    DEAD,
    IN_JARS,
    IN_SLOT,
    LANDED,
    SUPPLY,
    GameView,
    Reality,
    Secrets,
)


def check(view: GameView, secrets: list[Secrets], reality: Reality) -> None:
    board = view.public
    assert bool(board.ending) != bool(board.waiting), "a game waits until it has ended"
    _check_ship(view)
    _check_cards(view)
    _check_crew(view)
    _check_chits(view)
    assert sorted(Counter(reality.nuggets).values()) == [1, 2], "two Nuggets agree"
    for number, nugget in enumerate(board.nuggets):
        seen = {secrets[seat].nuggets[number] for seat in nugget.seen_by} | {nugget.face}
        assert seen <= {"", reality.nuggets[number]}, "a Nugget has one face"
    assert sum(bool(mine.agenda) for mine in secrets) == board.agenda_in_hand
    assert sorted(key for mine in secrets for key in mine.earth_data) == sorted(board.facedown_data)


def _has_no_twins(things: list[str]) -> bool:
    return len(things) == len(set(things))


def _check_ship(view: GameView) -> None:
    ship, parts = view.public.ship, view.rules.components
    assert 0 <= ship.speed <= parts.figures.top_speed
    assert 0 <= ship.fuel < len(parts.fuel_track)
    assert 1 <= ship.charge <= parts.figures.full_charge
    assert _has_no_twins(ship.blueprints)
    assert _has_no_twins(ship.skinny)
    assert {*ship.skinny, *ship.goo, *view.public.market} <= set(ship.blueprints)
    assert ship.fuel == 0 or "engine" in ship.blueprints, "Fuel needs the engine"
    assert ship.trail[-1] == ship.at
    assert ship.facing in ("", *parts.map.neighbours[ship.at])


def _check_cards(view: GameView) -> None:
    board, cards = view.public, view.rules.components.cards
    in_decks = [
        card
        for column in board.market.values()
        for card in (*column.rows, column.top, *column.unseen, *column.bottom)
        if card
    ]
    found = in_decks + slots.in_play(board)
    assert _has_no_twins(found), "a card is in one place"
    wanted = {c.id for c in cards.values() if c.shape in board.market and not c.is_agenda}
    assert {card for card in found if not cards[card].is_agenda} == wanted, "no card is lost"
    for ideology, playmat in board.playmats.items():
        for number, slot in enumerate(playmat.slots):
            room = slots.CARDS_IN_A_SLOT * (number in slots.card_slots(board, ideology))
            assert len(slot) <= room, f"{ideology}'s Slots are overfull"
        if playmat.cell in view.rules.name.tasks:
            assert slots.workers_on(board, playmat.cell) == [ideology], "a Task has one Worker"
    assert set(board.domes.values()) <= {SUPPLY, *slots.in_play(board)}


def _check_crew(view: GameView) -> None:
    board = view.public
    lodgers = crew.at(board, IN_SLOT)
    assert _has_no_twins([cyborg.ideology for cyborg in lodgers]), "one Worker for each Ideology"
    assert all(cyborg.slot in slots.open_slots(board, cyborg.ideology) for cyborg in lodgers)
    assert not crew.at(board, IN_JARS) or "jars" in board.ship.blueprints
    assert all((c.place == LANDED) == bool(c.planet) for c in board.cyborgs.values())
    assert len(board.cyborgs) - (POSTHUMAN in board.cyborgs) == len(view.rules.components.cyborgs)
    if board.stop and board.stop != dozyear.LAUNCH:
        leader = crew.awake(board).get(board.command)
        assert board.commander == (leader.id if leader else "")
        assert board.commander or not crew.awake(board), "somebody Awake commands"
    for couple in board.marriages:
        assert are_adjacent(*marriage.ideologies(board, couple))
        for spouse in couple:
            assert board.cyborgs[spouse].place not in (DEAD, IN_JARS)
            assert len(marriage.marriages_of(board, spouse)) <= marriage.regime(board).spouses


def _check_chits(view: GameView) -> None:
    board = view.public
    held = Counter(name for playmat in board.playmats.values() for name in playmat.medallions)
    assert all(copies <= MEDALLIONS[name].copies for name, copies in held.items())
    assert _has_no_twins([*goo.tamed(board), *board.ship.goo]), "one Goo chit of each shape"
    chits = [chit for it in board.surveys.values() for chit in (it.air, it.water) if chit]
    assert _has_no_twins(chits)
    for ideology, playmat in board.playmats.items():
        assert playmat.stress >= 0
        assert len(nuggets.at(board, ideology)) <= 1
        assert _has_no_twins(playmat.augmentations)
        assert _has_no_twins([kind for m in playmat.medallions if (kind := MEDALLIONS[m].kind)])
