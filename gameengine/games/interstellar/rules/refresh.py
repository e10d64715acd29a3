"""D6 and D7: old age, Stress, Wisdoms, the Market and a ghost ship's glitch."""

from gameengine.games.interstellar.catalogue import FEMALE, OLD_AGE, OLDEST, POSTHUMAN, archenemy
from gameengine.games.interstellar.names import GOO, NO, YES
from gameengine.games.interstellar.rules import (
    cells,
    crew,
    effects,
    market,
    marriage,
    nuggets,
    stats,
)
from gameengine.games.interstellar.rules.choices import chosen, pick, question
from gameengine.games.interstellar.rules.news import all_named, tell
from gameengine.games.interstellar.state import BOW, IN_SLOT, LANDED, Cyborg, GameTurn, Position
from gameengine.games.interstellar.topics import NUGGET

ATTRITION = "attrition"


def mortals(game: Position) -> list[Cyborg]:
    """Those who age: the Awake, and settlers who lack what they need (D6c)."""
    board = game.public
    stranded = [c for c in crew.at(board, LANDED) if c.planet not in board.colonies]
    return [cyborg for cyborg in (*crew.awake(board).values(), *stranded) if cyborg.id != POSTHUMAN]


def survival_face(game: Position, cyborg: Cyborg) -> int:
    stress = game.public.playmats[cyborg.ideology].stress * (cyborg.place == IN_SLOT)
    row = game.rules.components.ages[min(cyborg.age + stress, OLDEST)]
    base = row.female_survival if cyborg.sex == FEMALE else row.male_survival
    return stats.faces(game, "survival-faces", base, cyborg.sex)


def grow_older(turn: GameTurn) -> None:
    for cyborg in mortals(turn):
        name = turn.rules.name(cyborg.id)
        if cyborg.age >= OLD_AGE:
            die, needed = turn.dice.roll(ATTRITION), survival_face(turn, cyborg)
            text = f"{name} rolls {die} for Attrition, and needs {needed} or less."
            tell(turn, "attrition", text, cyborg=cyborg.id, roll=die)
            if die > needed:
                crew.kill(turn, [cyborg], "of old age")
                continue
        cyborg.age = min(cyborg.age + 1, OLDEST)
        if cyborg.age == OLD_AGE:
            wisdom = turn.rules.components.cyborgs[cyborg.id].wisdom
            gain = f", and gains the {wisdom} Wisdom" * stats.is_wise(cyborg)
            tell(turn, "old", f"{name} is now old{gain}.", cyborg=cyborg.id)


def refresh(turn: GameTurn) -> None:
    board = turn.public
    for playmat in board.playmats.values():
        playmat.cell, playmat.die = "", 0
    awake = crew.awake(board)
    enemies = [ideology for ideology in awake if archenemy(ideology) in awake]
    crew.add_stress(turn, enemies, stats.modified(turn, "archenemy-stress", 1), "An Archenemy")
    for couple in list(board.marriages):
        _share_bliss(turn, couple)
    crew.add_stress(turn, [key for key in board.playmats if key not in awake], -1, "Sleep")
    for cyborg, wisdom in stats.wisdoms(turn, "refresh"):
        effects.perform(turn, cyborg.ideology, wisdom)
    for column in board.market.values():
        market.refill(column, turn.dice)
    if not awake:
        for ideology in board.playmats:
            _glitch(turn, ideology)
    for cyborg in crew.at(board, IN_SLOT):
        cyborg.newborn = False
    board.bonuses = [bonus for bonus in board.bonuses if bonus.is_lasting]


def _share_bliss(turn: GameTurn, couple: marriage.Couple) -> None:
    board = turn.public
    spouses, law = marriage.ideologies(board, couple), marriage.regime(board)
    if law.both_get_bliss:
        crew.add_stress(turn, spouses, -1, "Bliss")
        return
    wanted = {chosen(turn, question("bliss", spouse, spouses)) for spouse in spouses} - {""}
    if len(wanted) < len(spouses):
        needier = max(board.playmats, key=lambda key: (key in spouses, board.playmats[key].stress))
        crew.add_stress(turn, wanted or [needier], -1, "Bliss")
    elif not law.binding and any(pick(turn, "divorce", key, (NO, YES)) == YES for key in spouses):
        marriage.divorce(turn, couple)
    else:
        crew.add_stress(turn, spouses, 1, f"A quarrel between {all_named(turn, couple)}")


def _glitch(turn: GameTurn, ideology: str) -> None:
    """F5b."""
    board, playmat = turn.public, turn.public.playmats[ideology]
    held = nuggets.at(board, ideology)
    options = [*playmat.augmentations, *[NUGGET] * len(held), *(f"{GOO}:{s}" for s in playmat.goo)]
    if not (loss := pick(turn, "glitch", ideology, options)):
        return
    what = turn.rules.name(loss)
    if loss == NUGGET:
        board.nuggets[held[0]].place = BOW
    elif shape := cells.goo_shape(loss):
        playmat.goo.remove(shape)
    else:
        playmat.augmentations.remove(loss)
        what += " Augmentation"
    tell(turn, "glitch", f"A glitch takes {turn.rules.name(ideology)}'s {what}.", ideology=ideology)
