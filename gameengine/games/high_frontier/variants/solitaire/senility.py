"""The senility threshold, which the sunspot disk passes as each cycle ends."""

from gameengine.games.high_frontier.context import Context


def cycle_length(context: Context) -> int:
    return len(context.rules.components.sunspots)


def is_senility_year(context: Context) -> bool:
    return context.progress.round == senility_year(context)


def senility_year(context: Context, times: int = 1) -> int:
    """The year at whose end the disk will have passed it so many more times."""
    length = cycle_length(context)
    return ((context.progress.round - 1) // length + times) * length
