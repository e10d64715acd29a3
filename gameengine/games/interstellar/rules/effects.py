"""What the effects of Workcells, Tasks and Wisdoms do. One that is impossible is skipped."""

from collections.abc import Callable, Iterable

from gameengine.games.interstellar import wording
from gameengine.games.interstellar.catalogue import BATTERIES, OLDEST, POSTHUMAN, shield_owner
from gameengine.games.interstellar.names import NO, NONE
from gameengine.games.interstellar.rules import (
    crew,
    engine,
    goo,
    hull,
    market,
    nuggets,
    planets,
    pods,
    probes,
    slots,
    targets,
)
from gameengine.games.interstellar.rules.choices import decide, listed, pick
from gameengine.games.interstellar.rules.news import all_named, tell
from gameengine.games.interstellar.rules.targets import Use
from gameengine.games.interstellar.state import IN_JARS, SUPPLY, Bonus, GameTurn
from gameengine.games.interstellar.tables import Effect

# Returns False if the effects after it must not follow.
_Action = Callable[[GameTurn, Use], bool | None]
ACTIONS: dict[str, _Action] = {}


def perform(turn: GameTurn, ideology: str, effects: Iterable[Effect], cell: str = "") -> None:
    for effect in effects:
        if ACTIONS[effect.op](turn, Use(effect, ideology, cell)) is False:
            return


def _action(op: str) -> Callable[[_Action], _Action]:
    return lambda action: ACTIONS.setdefault(op, action)


def _target(turn: GameTurn, use: Use) -> str:
    """Empty if there is none, or the player wants none."""
    target = decide(turn, targets.target_question(turn, use))
    return "" if target == NONE else target


@_action("charge")
def _charge(turn: GameTurn, use: Use) -> None:
    ship, full = turn.public.ship, turn.rules.components.figures.full_charge
    if BATTERIES in ship.blueprints:
        ship.charge = max(1, min(ship.charge + use.effect.n, full))
        tell(turn, "charged", f"The batteries stand at {ship.charge}.")


@_action("fuel")
def _fuel(turn: GameTurn, use: Use) -> None:
    probes.refuel(turn, use.effect.n)


@_action("hydrate")
def _hydrate(turn: GameTurn, use: Use) -> None:
    for _ in range(use.effect.n):
        if key := decide(turn, targets.water_question(turn, use)):
            planet = turn.rules.name.planet_by_id[key]
            turn.public.surveys[planet.site.id].dropstones += 1
            tell(turn, "terraformed", f"Ice falls: {planets.describe(turn, planet)}.", planet=key)


@_action("speed")
def _speed(turn: GameTurn, use: Use) -> None:
    if (change := decide(turn, targets.speed_question(turn, use))) not in ("", NONE):
        engine.change_speed(turn, int(change))


@_action("ignite")
def _ignite(turn: GameTurn, use: Use) -> None:
    """The Ignition Task itself belongs to the maintenance Phase."""
    turn.public.now.cold_start = True
    tell(turn, "cold start", "The engine will start without charge or Worker.")


@_action("slenderize")
def _slenderize(turn: GameTurn, use: Use) -> None:
    if shape := _target(turn, use):
        hull.slenderize(turn, use.ideology, shape)


@_action("jettison")
def _jettison(turn: GameTurn, use: Use) -> bool:
    blueprint = _target(turn, use)
    if not blueprint:
        return False
    asked = targets.consent_question(turn, use.ideology, blueprint)
    if asked and decide(turn, asked) == NO:
        owner = turn.rules.name(shield_owner(blueprint))
        tell(turn, "refused", f"{owner} does not give up its Shield.")
        return False
    hull.lose(turn, blueprint, hull.Cause.JETTISON)
    return True


@_action("restore")
def _restore(turn: GameTurn, use: Use) -> None:
    if shape := _target(turn, use):
        hull.restore(turn, use.ideology, shape)


@_action("stress")
def _stress(turn: GameTurn, use: Use) -> None:
    effect, playmats = use.effect, turn.public.playmats
    whom = list(playmats) if effect.who == "all" else [_target(turn, use)]
    source = turn.rules.name(use.cell) if use.cell else "A Wisdom"
    if effect.floor is None:
        crew.add_stress(turn, whom, effect.n, source)
        return
    for ideology in whom:
        crew.add_stress(turn, [ideology], min(0, effect.floor - playmats[ideology].stress), source)


@_action("age")
def _age(turn: GameTurn, use: Use) -> None:
    cyborg = crew.awake(turn.public).get(use.ideology)
    if cyborg and cyborg.id != POSTHUMAN:
        cyborg.age = max(1, min(cyborg.age + use.effect.n, OLDEST))
        tell(turn, "age", f"{turn.rules.name(cyborg.id)} is now of Age {cyborg.age}.")


@_action("birth")
def _birth(turn: GameTurn, use: Use) -> None:
    crew.give_birth(turn, use.ideology, use.effect)


@_action("hibernate")
def _hibernate(turn: GameTurn, use: Use) -> None:
    willing = {cyborg.id: cyborg for cyborg in pods.volunteers(turn, targets.sleepers(turn))}
    if cyborg := willing.get(pick(turn, "party", use.ideology, willing)):
        crew.withdraw(turn.public, cyborg, IN_JARS)
        cyborg.age = 1
        tell(turn, "asleep", f"{turn.rules.name(cyborg.id)} goes back into the Jars.")


@_action("augment")
def _augment(turn: GameTurn, use: Use) -> None:
    if pupil := _target(turn, use):
        crew.augment(turn, [pupil], decide(turn, targets.lesson_question(turn, use, pupil)))


@_action("posthuman")
def _posthuman(turn: GameTurn, use: Use) -> None:
    crew.transcend(turn, use.ideology)


@_action("flip")
def _flip(turn: GameTurn, use: Use) -> None:
    board, side = turn.public, decide(turn, targets.flip_question(turn, use))
    before = (board.redeye, board.competitive)
    if use.effect.chit == "learning":
        board.redeye = side == "redeye"
    else:
        board.competitive = side == "competitive"
    if (board.redeye, board.competitive) != before:
        tell(turn, "chit", f"**The {use.effect.chit} chit turns to {side}.**", side=side)


@_action("claim-nugget")
def _claim_nugget(turn: GameTurn, use: Use) -> None:
    nuggets.claim(turn, use.ideology)


@_action("peep")
def _peep(turn: GameTurn, use: Use) -> None:
    nuggets.peep(turn, use.ideology)


@_action("wisp")
def _wisp(turn: GameTurn, use: Use) -> None:
    turn.public.now.wisps.append(use.ideology)


@_action("dustbug")
def _dustbug(turn: GameTurn, use: Use) -> None:
    probes.send_dustbug(turn, use.ideology)


@_action("outbreak")
def _outbreak(turn: GameTurn, use: Use) -> None:
    if shape := _target(turn, use):
        turn.public.now.goo_is_wanted = True
        goo.break_out(turn, shape)


@_action("pod")
def _pod(turn: GameTurn, use: Use) -> None:
    pods.launch(turn, use.ideology, is_jars=use.effect.jars)


@_action("explore")
def _explore(turn: GameTurn, use: Use) -> None:
    found = [p for _ in range(use.effect.n) for p in planets.explore(turn, _target(turn, use))]
    if use.effect.detective:
        probes.follow_clues(turn, use.ideology, found)


@_action("radio")
def _radio(turn: GameTurn, use: Use) -> None:
    board = turn.public
    if use.effect.source == SUPPLY:
        domes = [pick(turn, "dome", use.ideology, market.spare_domes(board, use.ideology))]
    else:
        domes = [dome for dome, place in board.domes.items() if place != SUPPLY]
    for dome in filter(None, domes):
        probes.send_signal(turn, dome)


@_action("earth-data")
def _earth_data(turn: GameTurn, use: Use) -> None:
    for ideology in turn.public.playmats:
        probes.reveal_data(turn, ideology)


@_action("domesticate")
def _domesticate(turn: GameTurn, use: Use) -> None:
    for _ in range(use.effect.n):
        if shape := _target(turn, use):
            goo.domesticate(turn, use.ideology, shape)


@_action("research")
def _research(turn: GameTurn, use: Use) -> None:
    for _ in range(use.effect.n):
        if card := _target(turn, use):
            market.research(turn, use.ideology, card, is_free=True)


@_action("move-workcell")
def _move_workcell(turn: GameTurn, use: Use) -> None:
    if card := _target(turn, use):
        homes = targets.new_homes(turn, use.ideology, card)
        slots.move(turn, card, use.ideology, pick(turn, "playmat", use.ideology, homes))


@_action("summon-avatars")
def _summon_avatars(turn: GameTurn, use: Use) -> None:
    playmats = turn.public.playmats
    cell, wanted = playmats[use.ideology].cell, listed(turn, "summon", use.ideology)
    called = [key for key, playmat in playmats.items() if key in wanted and not playmat.worker]
    if called and cell in slots.in_play(turn.public):
        for ideology in called:
            playmats[ideology].cell = cell
        whose = all_named(turn, called)
        tell(turn, "summoned", f"A hacker calls the Avatars of {whose} to {turn.rules.name(cell)}.")


@_action("mod")
def _mod(turn: GameTurn, use: Use) -> None:
    effect = use.effect
    turn.public.bonuses.append(Bonus(effect.stat, effect.n, effect.lasts == "game"))
    tell(turn, "bonus", f"Now in force: {wording.effects([effect])}.")
