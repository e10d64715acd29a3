"""The position and the standings, as markdown that is enough to play from."""

from collections.abc import Iterator

from gameengine.core.prose import bullets, code
from gameengine.core.seats import who
from gameengine.core.words import count, join_with
from gameengine.games.interstellar import forecast, odds, wording
from gameengine.games.interstellar.catalogue import COLOURS, ENGINE, POSTHUMAN, REGIMES, SLOTS
from gameengine.games.interstellar.names import GOO, PREGNANCY
from gameengine.games.interstellar.orders.choosing import Always, Choose
from gameengine.games.interstellar.rules import (
    crew,
    elections,
    engine,
    hull,
    market,
    nuggets,
    planets,
    scoring,
    slots,
    stats,
)
from gameengine.games.interstellar.rules.cells import fertility
from gameengine.games.interstellar.rules.dozyear import LAUNCH
from gameengine.games.interstellar.rules.news import all_named
from gameengine.games.interstellar.state import BOW, COSMOS, IN_JARS, NOBODY, GameView

_TOPIC_OF = {
    "birth": "child",
    "dustbug": "dustbug",
    "summon-avatars": "summon",
    "wisp": "wisp",
    **dict.fromkeys(("augment", "explore", "move-workcell", "outbreak", "stress"), "target"),
}


def position(view: GameView) -> str:
    dangers = [f"**{d.headline}.** {d.detail}".strip() for d in forecast.dangers(view)]
    sections = {
        "Dangers of this Dozyear": dangers,
        "For your eyes only": list(_secrets(view)),
        "The ship": list(_ship(view)),
        "Tasks": list(_tasks(view)),
        "The crew": [_ideology(view, key) for key in view.public.playmats] + list(_politics(view)),
        "Workcells in Slots": [_workcell(view, card) for card in slots.in_play(view.public)],
        "The Market": list(_market(view)),
        "Planets": list(_planets(view)),
    }
    if view.public.ending:
        sections = {title: sections[title] for title in ("The crew", "Planets")}
    return "\n\n".join(
        f"### {title}\n\n{bullets(lines)}" for title, lines in sections.items() if lines
    )


def standings(view: GameView) -> str:
    board, name = view.public, view.rules.name
    lines = []
    for seat in range(view.progress.players):
        mine = [
            f"{name(k)} {scoring.points(view, k)}" for k in elections.ideologies_of(board, seat)
        ]
        lines.append(
            f"{who(seat)}: {', '.join(mine)}; {count(elections.votes(board, seat), 'vote')}"
        )
    if scoring.is_a_contest(view):
        return (
            f"The game is **competitive**: each player's best Ideology counts.\n\n{bullets(lines)}"
        )
    lead = "The game is **cooperative**."
    if board.competitive:
        lead = "Alone, you still play for the crew's total (J2)."
    goal = min(
        (row for row in view.rules.components.levels if row.wins), key=lambda row: row.points
    )
    return (
        f"{lead} The crew has {scoring.crew_points(view)} points, "
        f"{count(scoring.worlds(view), 'world')} and "
        f"{count(len(nuggets.flipped(board)), 'flipped Nugget')}. A victory needs "
        f"{goal.points} points, {count(goal.worlds, 'world')} (all but the last by Pod) and "
        f"{count(goal.nuggets, 'flipped Nugget')}.\n\n{bullets(lines)}"
    )


def _secrets(view: GameView) -> Iterator[str]:
    if (mine := view.private) is None:
        return
    name, write = view.rules.name, view.rules.book.write
    for ideology, cells in mine.cells.items():
        yield odds.of_a_list(view, ideology, cells)
    for kind, wishes in ((Choose, mine.wishes), (Always, mine.habits)):
        for wish in wishes:
            yield f"You have said {code(write(kind(wish.topic, wish.things, wish.ideology)))}."
    for decree in mine.decrees:
        touched = all_named(view, filter(None, (decree.ideology, decree.detail)))
        yield f"Your Regulation: {decree.kind} {touched}."
    if mine.agenda:
        card = wording.explain(view, mine.agenda)
        yield f"The Commander plays your Agenda with `assign` to `Agenda`. {card}"
    for number, face in sorted(mine.nuggets.items()):
        if not view.public.nuggets[number].face:
            yield f"Nugget {number + 1} is {face.upper()}."
    if mine.earth_data:
        cards = [f"{name(card)} ({name(ideology)})" for ideology, card in mine.earth_data.items()]
        yield f"Facedown Earth Data: {', '.join(cards)}."


def _ship(view: GameView) -> Iterator[str]:
    board, ship, parts, name = view.public, view.public.ship, view.rules.components, view.rules.name
    fuel = f"{engine.tanks(view)} tanks of Fuel ({count(ship.fuel, 'step')}), "
    fuel *= ENGINE in ship.blueprints and board.stop != LAUNCH
    yield (
        f"Speed {ship.speed}, {fuel}charge {ship.charge} ({hull.spare_charge(board)} to spend), "
        f"{hull.tonnes(view)} tonnes, {name(board.alert)}."
    )
    yield forecast.route(view, ship.course)
    shown = [
        name(key) + " (skinny)" * (key in ship.skinny) + " **with Goo**" * (key in ship.goo)
        for key in reversed(ship.blueprints)
    ]
    yield f"From the bow back: {', '.join(shown)}."
    row = parts.rolls[board.funding]
    learners = "Avatars" if board.redeye else "Cyborgs"
    yield (
        f"With {name(board.funding)} funding a Workcell die succeeds {odds.percent(row.plain / 6)} "
        f"of the time, or {odds.percent(row.augmented / 6)} if Augmented. {learners} learn."
    )
    for number, nugget in enumerate(board.nuggets, 1):
        if nugget.place != COSMOS:
            place = "in the bow" if nugget.place == BOW else f"with {name(nugget.place)}"
            yield f"Nugget {number} ({nugget.face.upper() or 'facedown'}) is {place}."
    for ideology, left in board.signals.items():
        yield f"{name(ideology)}'s radio signal has {count(left, 'space')} to go."
    for data in board.earth_data:
        effect = wording.doing(parts, parts.earth_data[data].effect)
        yield f"Earth Data {code(name(data))}: {effect}{', as a Cell' * (data in name.cells)}."
    for bonus in board.bonuses:
        yield f"In force: {wording.bonus(bonus.stat, bonus.amount)}."


def _workers(view: GameView, cell: str) -> str:
    workers = slots.workers_on(view.public, cell)
    return f" Here: {all_named(view, workers)}." if workers else ""


def _tasks(view: GameView) -> Iterator[str]:
    board, parts, name = view.public, view.rules.components, view.rules.name
    for shape in board.ship.goo:
        yield f"{code(name(f'{GOO}:{shape}'))}: fight it.{_workers(view, f'{GOO}:{shape}')}"
    alike: dict[str, list[str]] = {}
    for cell in name.tasks:
        task = hull.task_at(view, cell)
        if task and hull.blueprint_of(view, cell) not in board.ship.goo:
            alike.setdefault(wording.doing(parts, task.effect, task.needs), []).append(cell)
    for text, cells in alike.items():
        here = "".join(_workers(view, cell) for cell in cells)
        task = hull.task_at(view, cells[0])
        hint = _steering(view, task.effect) if task else ""
        yield f"{', '.join(code(name(cell)) for cell in cells)}: {text}.{hint}{here}"
    for ideology, cyborg in crew.awake(board).items():
        if board.playmats[ideology].seat == view.seat and fertility(view, cyborg):
            odds_of_a_child = odds.of_a_cell(view, ideology, PREGNANCY)
            yield f"`pregnancy`, for {name(cyborg.id)}: a child ({odds_of_a_child})."


def _steering(view: GameView, effect: str) -> str:
    """How to aim an effect ahead of time."""
    topics = (_TOPIC_OF.get(it.op) for it in view.rules.components.effects[effect])
    return "".join(f" `choose {topic}` steers it." for topic in topics if topic)


def _ideology(view: GameView, ideology: str) -> str:
    board, parts, name = view.public, view.rules.components, view.rules.name
    playmat, facts = board.playmats[ideology], []
    if cyborg := slots.lodger(board, ideology):
        traits = [] if cyborg.id == POSTHUMAN else [cyborg.sex, f"Age {cyborg.age}"]
        traits += ["newborn"] * cyborg.newborn + ["Orphan"] * cyborg.orphan
        traits += ["Hermaphrodite"] * cyborg.hermaphrodite + ["Posthuman"] * (
            cyborg.id == POSTHUMAN
        )
        traits += [
            f"{SLOTS[cyborg.slot]} Slot",
            *["**Commander**"] * (cyborg.id == board.commander),
        ]
        facts.append(f"{name(cyborg.id)} ({', '.join(traits)})")
        if stats.is_wise(cyborg):
            effect = parts.cyborgs[cyborg.id].effect
            hint = _steering(view, effect).strip(" .") * (playmat.seat == view.seat)
            facts.append(f"Wisdom: {wording.doing(parts, effect)}" + f" ({hint})" * bool(hint))
    else:
        facts.append("Avatar")
    space = sum(slots.CARDS_IN_A_SLOT for _ in slots.card_slots(board, ideology)) - len(
        playmat.cards
    )
    embryos = [c.id for c in crew.at(board, IN_JARS) if c.ideology == ideology]
    facts += [f"Stress {playmat.stress}"] * bool(playmat.stress)
    for label, things in (
        ("Augmentations", playmat.augmentations),
        ("Domesticated Goo", playmat.goo),
        ("Medallions", playmat.medallions),
        ("in the Jars", embryos),
    ):
        facts += [f"{label}: {', '.join(map(name, things))}"] * bool(things)
    facts.append(f"space for {count(space, 'Workcell')}")
    player = "" if playmat.seat == NOBODY else f", {who(playmat.seat)}"
    return f"**{name(ideology)}** ({COLOURS[ideology]}{player}): {'; '.join(facts)}."


def _politics(view: GameView) -> Iterator[str]:
    board, name = view.public, view.rules.name
    law = REGIMES[board.command]
    powers = join_with(list(law.regulations)) or "none"
    yield (
        f"Under {name(board.command)} the law is {law.marriage}. Regulations: {powers}. "
        f"`explain` takes any such word, as in `explain {law.marriage}`."
    )
    if board.marriages:
        yield f"Married: {'; '.join(all_named(view, couple) for couple in board.marriages)}."
    for suitor, other in board.proposals:
        if (other, suitor) not in board.proposals and board.playmats[suitor].seat != board.playmats[
            other
        ].seat:
            answer = code(f"marry {name(other)} {name(suitor)}")
            yield f"{name(suitor)} has proposed to {name(other)}: {answer} accepts."


def _card(view: GameView, card: str, *facts: str) -> str:
    parts = view.rules.components
    row = parts.cards[card]
    shown = [row.shape, f"{row.points_x}/{row.points_o} VP", *wording.card_marks(row), *facts]
    return f"{code(row.name)} ({', '.join(filter(None, shown))}): {wording.card_text(parts, row)}."


def _workcell(view: GameView, card: str) -> str:
    board, name = view.public, view.rules.name
    holder = slots.holder(board, card)
    slot = next(SLOTS[n] for n, cards in enumerate(board.playmats[holder].slots) if card in cards)
    domes = [f"{name(dome)}'s dome" for dome, place in board.domes.items() if place == card]
    return _card(view, card, f"{name(holder)}'s {slot} Slot", *domes) + _workers(view, card)


def _market(view: GameView) -> Iterator[str]:
    board, cards = view.public, view.rules.components.cards
    if offered := list(market.on_offer(board)):
        yield (
            "A Cyborg assigned to a card researches it and rolls there, and later pulses can join. "
            f"An Avatar assigned to `shelve {view.rules.name(offered[0])}` clears that card away."
        )
    for card in offered:
        stress, needed = market.creative_stress(view, card), cards[card].research
        key = f"research needs {'a Nugget' if cards[card].is_foolhardy else needed}" * bool(needed)
        yield _card(view, card, f"{stress} Stress" * bool(stress), key)
    if tops := [column.top for column in board.market.values() if column.top]:
        yield f"Next from the decks: {all_named(view, tops)}."


def _planets(view: GameView) -> Iterator[str]:
    parts, name = view.rules.components, view.rules.name
    for star in dict.fromkeys(parts.sites[site].star for site in view.public.surveys):
        told = []
        for planet in planets.found_at(view, star):
            settlers = all_named(view, (cyborg.id for cyborg in planets.settlers(view, planet.id)))
            told.append(planets.describe(view, planet) + f", and holds {settlers}" * bool(settlers))
        yield f"**{name(star)}:** {'; '.join(told) or 'no planet'}."
