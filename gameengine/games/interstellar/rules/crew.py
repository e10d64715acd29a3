"""The Cyborgs: birth, Stress, Augmentations, death and the Posthuman."""

from collections.abc import Iterable

from gameengine.games.interstellar.catalogue import FEMALE, MALE, POSTHUMAN, archenemy
from gameengine.games.interstellar.rules import medallions, slots
from gameengine.games.interstellar.rules.choices import decide, question
from gameengine.games.interstellar.rules.news import all_named, tell
from gameengine.games.interstellar.state import (
    DEAD,
    IN_JARS,
    IN_SLOT,
    Board,
    Cyborg,
    GameTurn,
    Position,
    Question,
)
from gameengine.games.interstellar.tables import Effect

# What a Motherhood Roll gives (H5).
CHILDBIRTH = Effect("birth", source="jars+soylent")


def at(board: Board, *places: str) -> list[Cyborg]:
    return [cyborg for cyborg in board.cyborgs.values() if cyborg.place in places]


def aboard(board: Board) -> list[Cyborg]:
    return at(board, IN_SLOT, IN_JARS)


def awake(board: Board) -> dict[str, Cyborg]:
    """By Ideology, in pulse order."""
    found = {cyborg.ideology: cyborg for cyborg in at(board, IN_SLOT) if not cyborg.newborn}
    return {ideology: found[ideology] for ideology in board.playmats if ideology in found}


def working(board: Board, ideology: str) -> Cyborg | None:
    """The Cyborg who is this Ideology's Worker, if still aboard."""
    cyborg = board.cyborgs.get(board.playmats[ideology].worker)
    return cyborg if cyborg and cyborg.place == IN_SLOT and not cyborg.newborn else None


def is_eve(cyborg: Cyborg) -> bool:
    """Whether a colony can grow from this Cyborg (A3f, H5d)."""
    return cyborg.sex != MALE or cyborg.hermaphrodite


def suits_caves(cyborg: Cyborg) -> bool:
    return cyborg.id == POSTHUMAN or cyborg.hermaphrodite


def add_stress(turn: GameTurn, ideologies: Iterable[str], amount: int, why: str) -> None:
    """A negative amount takes Stress away, as far as there is any."""
    playmats = turn.public.playmats
    changed = [key for key in ideologies if amount > 0 or (amount and playmats[key].stress)]
    for ideology in changed:
        playmats[ideology].stress = max(0, playmats[ideology].stress + amount)
    if changed:
        now = ", ".join(f"{turn.rules.name(key)} {playmats[key].stress}" for key in changed)
        tell(turn, "stress", f"{why} {'raises' if amount > 0 else 'lowers'} Stress: {now}.")


def augment(turn: GameTurn, ideologies: Iterable[str], shape: str) -> None:
    playmats = turn.public.playmats
    if new := [key for key in ideologies if shape not in playmats[key].augmentations]:
        for ideology in new:
            playmats[ideology].augmentations.append(shape)
        text = f"{all_named(turn, new)} gain{'s' * (len(new) == 1)} the {shape} Augmentation."
        tell(turn, "augmented", text, ideologies=[*new], shape=shape)


def child_question(game: Position, parent: str, effect: Effect) -> Question:
    """H5c: the newborn needs an Ideology with no Cyborg in a Slot, and a Slot that is open."""
    board = game.public
    changed = board.cyborgs[POSTHUMAN].ideology if POSTHUMAN in board.cyborgs else ""
    children = [
        cyborg
        for cyborg in at(board, *effect.source.split("+"))
        if slots.open_slots(board, cyborg.ideology) and not slots.lodger(board, cyborg.ideology)
        if cyborg.ideology == parent or not effect.own
        if cyborg.sex == MALE or not effect.hermaphrodite
        if (cyborg.place == IN_JARS if cyborg.id == POSTHUMAN else cyborg.ideology != changed)
    ]
    children.sort(key=lambda c: (c.sex != FEMALE, archenemy(c.ideology) in awake(board)))
    return question("child", parent, (child.id for child in children))


def give_birth(turn: GameTurn, parent: str, effect: Effect) -> None:
    child = turn.public.cyborgs.get(decide(turn, child_question(turn, parent, effect)))
    if child is None:
        tell(turn, "no birth", "No Ideology can take a newborn.")
        return
    child.age, child.newborn, child.orphan = 1, True, effect.orphan
    child.hermaphrodite = effect.hermaphrodite or (child.hermaphrodite and child.place != DEAD)
    name = turn.rules.name
    how = "decanted as an Orphan" if effect.orphan else "born"
    how += ", a Hermaphrodite" * effect.hermaphrodite
    tell(turn, "born", f"**{name(child.id)}** ({name(child.ideology)}) is {how}.", cyborg=child.id)
    slots.make_bed(turn, child)


def withdraw(board: Board, cyborg: Cyborg, place: str) -> None:
    """Takes a Cyborg out of its Slot or Jar, and so from its Cell and its command."""
    cyborg.place, cyborg.newborn, cyborg.slot = place, False, 0
    playmat = board.playmats[cyborg.ideology]
    if playmat.worker == cyborg.id:
        playmat.cell = ""
    if board.commander == cyborg.id:
        board.commander = ""
    if place in (DEAD, IN_JARS):
        board.marriages = [couple for couple in board.marriages if cyborg.id not in couple]


def kill(turn: GameTurn, victims: Iterable[Cyborg], cause: str) -> None:
    """`cause` follows the verb: "of old age"."""
    board = turn.public
    dead = [cyborg for cyborg in victims if cyborg.place != DEAD]
    if not dead:
        return
    for cyborg in dead:
        withdraw(board, cyborg, DEAD)
        cyborg.planet = ""
    who = all_named(turn, (cyborg.id for cyborg in dead))
    text = f"**{who} die{'s' * (len(dead) == 1)}** {cause}."
    tell(turn, "died", text, cyborgs=[cyborg.id for cyborg in dead])
    living = {cyborg.ideology for cyborg in board.cyborgs.values() if cyborg.place != DEAD}
    extinct = [c.ideology for c in dead if c.ideology not in living and c.id != POSTHUMAN]
    if extinct:
        medallions.award(turn, extinct[-1], "Founder")


def transcend(turn: GameTurn, ideology: str) -> None:
    """E6c: the one Posthuman takes the place of an Ideology's Cyborgs."""
    board = turn.public
    if POSTHUMAN in board.cyborgs or not slots.open_slots(board, ideology):
        return
    was_commander = bool(board.commander) and board.command == ideology
    for cyborg in board.cyborgs.values():
        if cyborg.ideology == ideology:
            withdraw(board, cyborg, DEAD)
            cyborg.planet = ""
    board.cyborgs[POSTHUMAN] = Cyborg(POSTHUMAN, ideology, POSTHUMAN)
    board.competitive = True
    if was_commander:
        board.commander = POSTHUMAN
    text = f"**{turn.rules.name(ideology)} becomes the Posthuman. The game is now competitive.**"
    tell(turn, "posthuman", text, ideology=ideology)
    slots.make_bed(turn, board.cyborgs[POSTHUMAN])


def check_augmentations(turn: GameTurn) -> None:
    """H1g: of several in one Phase, the first in pulse order becomes the Posthuman."""
    for ideology, playmat in turn.public.playmats.items():
        if len(playmat.augmentations) >= turn.rules.components.figures.posthuman_augmentations:
            transcend(turn, ideology)
