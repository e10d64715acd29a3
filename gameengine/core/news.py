"""Tells one reader what has happened, from the entries of the log."""

import re
from collections.abc import Iterable
from itertools import groupby

from gameengine.core.events import Author, Entry, Event
from gameengine.core.prose import bullets, code
from gameengine.core.seats import who

_SUBJECT = re.compile(r"@\d ")
_ACTED_FOR_YOU = {
    Author.STANDING_ORDER: "Done for you",
    Author.PLAN: "From your plan",
    Author.BOT: "Played by the bot",
    Author.DEFAULT: "Done for you",
}


def as_seen_by(seat: int | None, entries: Iterable[Entry]) -> list[Entry]:
    """The entries with this reader's events only, and without other seats' order text."""
    seen: list[Entry] = []
    for entry in entries:
        events = [event for event in entry.events if event.is_for(seat)]
        is_own = seat is not None and entry.seat == seat
        untold = min(entry.undoes, len(seen))
        del seen[len(seen) - untold :]
        if entry.undoes > untold:
            text = f"{who(entry.seat or 0)} takes back what was not yet final."
            seen.append(Entry(entry.seat, entry.order * is_own, entry.turn, [_said(text, entry)]))
        elif is_own and not entry.undoes:
            seen.append(Entry(seat, entry.order, entry.turn, events, entry.by, entry.why))
        elif not entry.undoes:
            seen.append(Entry(entry.seat, "", entry.turn, events))
    return seen


def own_orders(entries: list[Entry]) -> str:
    """The reader's orders, each with what came of it."""
    lines = []
    for entry in entries:
        if entry.order:
            outcome = sentences([event for event in entry.events if event.turn == entry.turn])
            why = f": {entry.why}" if entry.why else ""
            mark = f" *({_ACTED_FOR_YOU[entry.by]}{why}.)*" if entry.by in _ACTED_FOR_YOU else ""
            lines.append(f"{code(entry.order)}{': ' * bool(outcome)}{outcome}{mark}")
    return bullets(lines)


def others_doings(entries: list[Entry]) -> str:
    """One bullet for each turn."""
    events = [
        event
        for entry in entries
        for event in entry.events
        if not (entry.order and event.turn == entry.turn)
    ]
    turns = (sentences(list(group)) for _, group in groupby(events, key=lambda event: event.turn))
    return bullets([turn for turn in turns if turn])


def sentences(events: list[Event]) -> str:
    """Joins events, naming a player once for a run of things that they did."""
    text, subject = "", ""
    for event in filter(lambda event: event.text, events):
        found = _SUBJECT.match(event.text)
        if found and found[0] == subject and text.endswith("."):
            text = f"{text[:-1]}; {event.text[found.end() :]}"
        else:
            text = f"{text} {event.text}".lstrip()
        subject = found[0] if found and ". " not in event.text else ""
    return text


def _said(text: str, entry: Entry) -> Event:
    return Event("undone", text, None, entry.turn)
