"""A crew that plays for a cooperative victory, and for itself once that is out of reach."""

from collections.abc import Iterator

from gameengine.core.orders import Order
from gameengine.core.ruleset import is_legal
from gameengine.games.interstellar.bot import outlook
from gameengine.games.interstellar.bot.outlook import Outlook
from gameengine.games.interstellar.bot.roster import Roster
from gameengine.games.interstellar.catalogue import JARS, UBERMENSCH, archenemy
from gameengine.games.interstellar.names import NONE, YES
from gameengine.games.interstellar.orders.assigning import Assign, End, Marry
from gameengine.games.interstellar.orders.choosing import Choose
from gameengine.games.interstellar.rules import crew, dozyear, elections, marriage, slots
from gameengine.games.interstellar.state import DEAD, IN_JARS, GameView, Question


def message(view: GameView) -> list[Order]:
    stop = view.public.stop
    orders: list[Order] = []
    if stop not in (dozyear.REGULATE, dozyear.PROTEST):
        plan = outlook.survey(view)
        orders += _assignments(view, plan) if stop == dozyear.ASSIGN else _answers(view, plan)
    return [*(order for order in orders if is_legal(order, view)), End()]


def _steer(view: GameView, plan: Outlook) -> Iterator[Order]:
    board = view.public
    if board.playmats[board.command].seat == view.me and board.ship.course != [plan.home.star]:
        yield Choose("course", (plan.home.star,))


def _assignments(view: GameView, plan: Outlook) -> Iterator[Order]:
    board, roster = view.public, Roster(view, plan)
    mine = elections.ideologies_of(board, view.me)
    yield from _steer(view, plan)
    if board.command in mine and roster.cruise != board.ship.cruise:
        yield Choose("cruise", (str(roster.cruise),))
    jobs = roster.fill()
    yield from (Assign((key,), (jobs[key],)) for key in mine if key in jobs)
    single = [key for key, c in crew.awake(board).items() if not marriage.marriages_of(board, c.id)]
    while single:
        one = single.pop(0)
        if other := next((key for key in single if not marriage.fault(view, one, key)), ""):
            single.remove(other)
            yield from [Marry(a, b) for a, b in ((one, other), (other, one)) if a in mine][:1]


def _answers(view: GameView, plan: Outlook) -> Iterator[Order]:
    board = view.public
    yield from _steer(view, plan)
    for asked in board.questions:
        if board.playmats[asked.ideology].seat == view.me:
            wanted = [thing for thing in _wishes(view, plan, asked) if thing in asked.options]
            if wanted and wanted != [asked.options[0]]:
                yield Choose.answering(view, asked, *wanted)


def _wishes(view: GameView, plan: Outlook, asked: Question) -> list[str]:
    board, parts = view.public, view.rules.components
    card = parts.cards.get(asked.cell)
    ops = [effect.op for effect in parts.effects[card.effect]] if card else []
    outpost = plan.outpost.planet if plan.outpost else ""
    match asked.topic:
        case "funding":
            return [UBERMENSCH]
        case "impact" if "pod" in ops and outpost:
            is_in_range = any(outpost in other.options for other in board.questions)
            is_only = any(
                other.cell == asked.cell and other.topic == "landing" for other in board.questions
            )
            return [YES] if is_in_range or not is_only else []
        case "landing":
            return [outpost, plan.home.planet]
        case "volunteer" if "pod" in ops:
            return _settlers(view)
        case "child":
            return [min(asked.options, key=lambda child: _unwelcome(view, child))]
        case "target" if "slenderize" in ops:
            return [JARS]
        case "speed" if card:
            return [NONE] * (board.ship.speed <= 1)
        case "wisp":
            return [space for space in reversed(plan.way) if space in asked.options][:1]
    return []


def _settlers(view: GameView) -> list[str]:
    """A woman and a man, of two Ideologies for two Medallions, and Embryos if there are any."""
    spare = sorted(crew.aboard(view.public), key=lambda c: (c.place != IN_JARS, c.age))
    eve = next((cyborg for cyborg in spare if crew.is_eve(cyborg)), None)
    men = [c for c in spare if eve and not crew.is_eve(c) and c.ideology != eve.ideology]
    return [cyborg.id for cyborg in (eve, *men[:1]) if cyborg]


def _unwelcome(view: GameView, child: str) -> tuple[bool, bool, int, bool]:
    board = view.public
    cyborg = board.cyborgs[child]
    has_enemy = bool(slots.lodger(board, archenemy(cyborg.ideology)))
    learnt = len(board.playmats[cyborg.ideology].augmentations)
    return cyborg.place != DEAD, has_enemy, learnt, not crew.is_eve(cyborg)
