"""Goes on from an earlier step with a new seed, so that nobody knows what comes next."""

from collections.abc import Sequence

from gameengine.core.dice import Dice
from gameengine.core.events import EVERYONE, Author, Entry, Event
from gameengine.core.match import Match
from gameengine.core.records import StepBody
from gameengine.core.ruleset import AnyRuleset

_RESTARTED = "restarted"


def restart(rules: AnyRuleset, snapshot: bytes, number: int, seed: str) -> tuple[Match, Entry]:
    """`snapshot` is that of step `number`. The entry must be the first of the next step."""
    match = Match(rules, Match.load(rules, snapshot, seed).state, Dice(seed))
    rules.reshuffle(match.state, match.dice)
    turn = match.state.progress.turn
    text = f"Play goes on from step {number}, with fresh dice and all that is unseen reshuffled."
    event = Event(_RESTARTED, text, EVERYONE, turn, {"step": number})
    return match, Entry(None, "", turn, [event], by=Author.SET_UP)


def restarted_from(step: StepBody) -> int | None:
    """The earlier step that this one goes on from, if it is a restart."""
    first = step.entries[0] if step.entries else None
    if first is None or first.seat is not None or not first.events:
        return None
    number = first.events[0].facts.get("step") if first.events[0].kind == _RESTARTED else None
    return number if isinstance(number, int) and 0 <= number < step.number else None


def line_of_play(steps: Sequence[StepBody]) -> list[StepBody]:
    """The steps that lead to the last one: those that a restart left behind are dropped."""
    line, number = [], len(steps) - 1
    while number >= 0:
        line.append(steps[number])
        origin = restarted_from(steps[number])
        number = number - 1 if origin is None else origin
    return line[::-1]
