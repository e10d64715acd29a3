"""D3, H1, H3, H5: all the dice are rolled first, and then each Cell is resolved."""

from gameengine.games.interstellar.catalogue import POSTHUMAN, RED_ALERT
from gameengine.games.interstellar.names import GOO, NO, NONE, PREGNANCY, YES
from gameengine.games.interstellar.rules import (
    cells,
    crew,
    effects,
    engine,
    flight,
    goo,
    hull,
    medallions,
    nuggets,
    probes,
    slots,
    targets,
)
from gameengine.games.interstellar.rules.choices import (
    decide,
    own_first,
    pick,
    put_first,
    question,
)
from gameengine.games.interstellar.rules.news import tell, worker_name
from gameengine.games.interstellar.state import GameTurn, Position, Question
from gameengine.games.interstellar.tables import Effect

MOTHERHOOD = "motherhood"


def purpose(ideology: str) -> str:
    return f"{ideology} die"


def _cells(game: Position) -> list[str]:
    """Goo, Workcells from stern to bow, pregnancies."""
    board = game.public
    cards = [card for shape in board.ship.blueprints for card in hull.cards_of(game, shape)]
    manned = [cell for cell in (*cards, PREGNANCY) if slots.workers_on(board, cell)]
    return [f"{GOO}:{shape}" for shape in board.ship.goo] + manned


def roll_all(turn: GameTurn) -> None:
    for cell in _cells(turn):
        if cell == PREGNANCY:
            for mother in slots.workers_on(turn.public, cell):
                _roll_for_a_child(turn, mother)
        elif cells.goo_shape(cell) or not cells.cannot_roll(turn, cell):
            _roll(turn, cell)


def _roll(turn: GameTurn, cell: str) -> None:
    playmats, shown = turn.public.playmats, []
    for ideology in slots.workers_on(turn.public, cell):
        playmat = playmats[ideology]
        if not playmat.die:
            dice = [
                turn.dice.roll(purpose(ideology)) for _ in range(1 + (playmat.worker == POSTHUMAN))
            ]
            playmat.die = _keep(turn, ideology, dice)
            other = f" (of {dice[0]} and {dice[1]})" if len(dice) > 1 else ""
            shown.append(f"{turn.rules.name(ideology)} {playmat.die}{other}")
    if shown:
        outcome = "**success**" if successes(turn, cell) else "failure"
        tell(turn, "rolled", f"{turn.rules.name(cell)}: {', '.join(shown)}: {outcome}.", cell=cell)


def _keep(turn: GameTurn, ideology: str, dice: list[int]) -> int:
    playmat = turn.public.playmats[ideology]
    wanted = pick(turn, "die", ideology, ("safest", "low", "high"))
    if len(dice) == 1 or wanted != "safest":
        return max(dice) if wanted == "high" else min(dice)
    needed, harm = (
        cells.success_face(turn, ideology, playmat.cell),
        cells.harm_face(turn, playmat.cell),
    )
    return min(dice, key=lambda die: (die >= harm, die > needed, die < playmat.stress, die))


def _roll_for_a_child(turn: GameTurn, ideology: str) -> None:
    mother = crew.working(turn.public, ideology)
    assert mother is not None
    needed, dice = cells.fertility(turn, mother), [turn.dice.roll(MOTHERHOOD)]
    may_retry = pick(turn, "reroll", ideology, (YES, NO)) == YES
    while dice[-1] > needed and len(dice) <= cells.rerolls(turn, mother) * may_retry:
        dice.append(turn.dice.roll(MOTHERHOOD))
    turn.public.playmats[ideology].die = dice[-1]
    outcome = "**success**" if dice[-1] <= needed else "failure"
    text = f"{turn.rules.name(mother.id)}'s Motherhood Roll: {', then '.join(map(str, dice))}"
    tell(turn, "motherhood", f"{text}: {outcome}.", rolls=[*dice])


def successes(game: Position, cell: str) -> list[str]:
    board = game.public

    def needed(ideology: str) -> int:
        mother = crew.working(board, ideology)
        if cell == PREGNANCY and mother:
            return cells.fertility(game, mother)
        return cells.success_face(game, ideology, cell)

    return [
        key for key in slots.workers_on(board, cell) if 0 < board.playmats[key].die <= needed(key)
    ]


def engineer_question(game: Position, cell: str) -> Question:
    """H1f, H3b: the Playmat's owner breaks a tie, and the Commander one over Goo."""
    board = game.public
    judge = board.command if cells.goo_shape(cell) else slots.holder(board, cell)
    tied = own_first(board, judge, successes(game, cell))
    seats = {board.playmats[ideology].seat for ideology in tied}
    is_open = len(seats) > 1 and board.playmats[judge].seat not in seats
    return question("engineer", judge, tied, matters=is_open)


def _impact(game: Position, card: str, column: str = "effect") -> tuple[Effect, ...]:
    parts = game.rules.components
    return parts.effects[getattr(parts.cards[card], column)]


def _impact_question(game: Position, ideology: str, card: str) -> Question:
    is_drastic = any(effect.op in targets.DRASTIC for effect in _impact(game, card))
    return question("impact", ideology, (NO, YES) if is_drastic else (YES, NO), matters=is_drastic)


def _hijack_question(game: Position, ideology: str, card: str) -> Question:
    homes = targets.new_homes(game, ideology, card)
    return question("hijack", ideology, (NONE, *homes), matters=False)


def questions(game: Position) -> list[Question]:
    """What the successes will ask, as far as it can be seen before any of them is resolved."""
    asked: list[Question] = []
    for cell in _cells(game):
        found = successes(game, cell)
        if cell == PREGNANCY:
            own = [crew.child_question(game, mother, crew.CHILDBIRTH) for mother in found]
        else:
            own = [engineer_question(game, cell)] if found else []
        if found and cell in game.rules.components.cards:
            own += _engineers_questions(game, cell, own[0])
        asked += [it._replace(cell=cell) for it in own]
    return asked


def _engineers_questions(game: Position, card: str, tie: Question) -> list[Question]:
    """If the tie is open, one candidate of each player answers."""
    playmats = game.public.playmats
    likely = tie.options if tie.matters else tie.options[:1]
    asked = []
    for ideology in {playmats[key].seat: key for key in reversed(likely)}.values():
        if not game.rules.components.cards[card].is_foolhardy:
            asked.append(_impact_question(game, ideology, card))
        for effect in (*_impact(game, card), *_impact(game, card, "effect_o")):
            asked += targets.questions(game, targets.Use(effect, ideology, card))
        asked.append(_hijack_question(game, ideology, card))
    return asked


def resolve_all(turn: GameTurn) -> None:
    board = turn.public
    for cell in put_first(turn, "rolls", board.command, _cells(turn)):
        if shape := cells.goo_shape(cell):
            if shape in board.ship.goo:
                _fight(turn, shape)
        elif cell == PREGNANCY:
            _deliver(turn)
        elif slots.workers_on(board, cell):
            _work(turn, cell)
        flight.use_mass_steps(turn, moves=True)


def _learners(game: Position, workers: list[str]) -> list[str]:
    board = game.public
    return [key for key in workers if bool(board.playmats[key].worker) != board.redeye]


def _work(turn: GameTurn, card: str) -> None:
    board, row = turn.public, turn.rules.components.cards[card]
    if lack := cells.cannot_roll(turn, card):
        tell(turn, "no roll", f"{row.name} needs {lack}, so nothing comes of it.", card=card)
        return
    _roll(turn, card)
    workers = slots.workers_on(board, card)
    if successes(turn, card):
        learners = _learners(turn, workers)
        _succeed(turn, card, decide(turn, engineer_question(turn, card)))
        crew.augment(turn, learners, row.shape)
    cyborgs = hull.cyborgs_of(board, workers)
    unlucky = [c for c in cyborgs if board.playmats[c.ideology].die >= cells.harm_face(turn, card)]
    if row.risky:
        crew.kill(turn, unlucky, f"in an accident at {row.name}")
    else:
        crew.add_stress(turn, [cyborg.ideology for cyborg in unlucky], 1, "A mishap")
    if any(board.playmats[c.ideology].die < board.playmats[c.ideology].stress for c in cyborgs):
        goo.break_out(turn, row.shape)


def _succeed(turn: GameTurn, card: str, engineer: str) -> None:
    board, parts = turn.public, turn.rules.components
    row = parts.cards[card]
    text = f"{worker_name(turn, engineer)} is Chief Engineer of {row.name}."
    tell(turn, "success", text, seat=board.playmats[engineer].seat, card=card, ideology=engineer)
    for dome in [dome for dome, place in board.domes.items() if place == card]:
        probes.send_signal(turn, dome)
    if row.is_foolhardy:
        engine.pay(turn, parts.needs[row.needs])
        _experiment(turn, card, engineer)
    elif decide(turn, _impact_question(turn, engineer, card)) == YES:
        engine.pay(turn, parts.needs[row.needs])
        effects.perform(turn, engineer, _impact(turn, card), card)
    else:
        tell(turn, "declined", "Its impact is declined.", card=card)
    if slots.holder(board, card):
        home = decide(turn, _hijack_question(turn, engineer, card))
        if home != NONE:
            slots.move(turn, card, engineer, home)


def _experiment(turn: GameTurn, card: str, engineer: str) -> None:
    """E6."""
    nuggets.flip(turn, nuggets.unflipped(turn.public))
    medallions.award(turn, engineer, "Mad Scientist")
    faces = nuggets.flipped(turn.public)
    lead = faces.count("x") - faces.count("o")
    if lead:
        effects.perform(
            turn, engineer, _impact(turn, card, "effect" if lead > 0 else "effect_o"), card
        )
    else:
        crew.transcend(turn, engineer)


def _fight(turn: GameTurn, shape: str) -> None:
    board, cell = turn.public, f"{GOO}:{shape}"
    workers = slots.workers_on(board, cell)
    if not successes(turn, cell):
        goo.spread(turn, shape)
        return
    victor = decide(turn, engineer_question(turn, cell))
    if board.alert == RED_ALERT:
        del board.ship.goo[shape]
        tell(turn, "goo killed", f"{worker_name(turn, victor)} kills the {shape} Goo.", shape=shape)
        medallions.award(turn, victor, "Champion")
    else:
        goo.domesticate(turn, victor, shape)
    crew.augment(turn, _learners(turn, workers), shape)
    fallen = [key for key in workers if board.playmats[key].die >= cells.harm_face(turn, cell)]
    crew.kill(turn, hull.cyborgs_of(board, fallen), "in the fight")


def _deliver(turn: GameTurn) -> None:
    board = turn.public
    for mother in successes(turn, PREGNANCY):
        crew.give_birth(turn, mother, crew.CHILDBIRTH)
    strain = cells.harm_face(turn, PREGNANCY)
    strained = [
        key for key in slots.workers_on(board, PREGNANCY) if board.playmats[key].die >= strain
    ]
    crew.add_stress(turn, strained, 1, "A hard pregnancy")
