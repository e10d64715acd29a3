"""Writes a turn report as markdown, from one reader's view."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from gameengine.core.desk import Desk
from gameengine.core.events import Entry
from gameengine.core.guidance import offered_orders, standing_order_hint
from gameengine.core.news import as_seen_by, others_doings, own_orders
from gameengine.core.prose import bullets, code, code_block, escape
from gameengine.core.ruleset import AnyRuleset, AnyView
from gameengine.core.seats import Names, who
from gameengine.core.table import Receipt
from gameengine.core.words import join_with, words_of
from gameengine.drawing.scene import Picture

_MOST_SKIPPED_SHOWN = 6
_LONGEST_QUOTE = 200
_MOST_LINES_REPEATED = 200
_MAY_MEAN_END = frozenset({"done", "all done", "finished", "pass", "over", "thats it", "your turn"})


class Status(StrEnum):
    YOUR_MOVE = "your-move"
    WAITING = "waiting"
    FINISHED = "finished"


@dataclass
class Briefing:
    """What goes into a report beside the view. All text is markdown."""

    # The log since this reader's last report.
    entries: Sequence[Entry] = ()
    # What became of the reader's messages, and other things that they must be told.
    notices: Sequence[str] = ()
    was_refused: bool = False
    # Whether the reader has given orders in the turn that is still theirs.
    has_begun: bool = False
    deadline: str = ""
    talk: Sequence[str] = ()
    notes: Sequence[str] = ()
    desk: Desk = field(default_factory=Desk)
    # Why the game ended before its rules ended it, if it did.
    ended_early: str = ""
    # A moderator's result, which takes the place of the rules' own.
    ruling: str = ""
    footer: str = ""


@dataclass(frozen=True)
class Report:
    status: Status
    # A few words of plain text for the subject.
    headline: str
    markdown: str


def write_report(
    view: AnyView, names: Names, briefing: Briefing, pictures: Sequence[Picture]
) -> Report:
    rules: AnyRuleset = view.rules
    status, headline, opening = _opening(view, briefing)
    entries = as_seen_by(view.seat, briefing.entries)
    orders = offered_orders(view) if status is Status.YOUR_MOVE else ""
    before_talk = [
        opening,
        _section("Your orders", own_orders(entries), *briefing.notices),
        _section("What happened", others_doings(entries)),
    ]
    after_talk = [
        *(image(picture) for picture in pictures),
        _section("The board" if view.seat is None else "Your position", rules.position(view)),
        _section("Standings", rules.standings(view)),
        _section("Orders you could send", orders),
        _section("Playing ahead", _desk(briefing.desk, rules.round_name)),
    ]
    parts = [
        *map(names.in_markdown, before_talk),
        _section("Talk", bullets(list(briefing.talk))),
        *map(names.in_markdown, after_talk),
        _section("Your notes", bullets(list(briefing.notes))),
        briefing.footer,
    ]
    return Report(status, names.in_text(headline), "\n\n".join(filter(None, parts)) + "\n")


def image(picture: Picture) -> str:
    return f"![{escape(picture.description)}]({picture.name}.png)"


def write_receipt(receipt: Receipt) -> str:
    """What became of a message, beyond the orders that took effect."""
    message, parts = receipt.message, []
    if refused := receipt.refused:
        quoted = code(refused.typed[:_LONGEST_QUOTE])
        parts.append(f"**Nothing was applied**, because of {quoted}. {refused.refusal}")
        if receipt.nearest:
            legal = join_with([code(order) for order in receipt.nearest], "or")
            parts.append(f"The nearest legal orders at that point: {legal}.")
        if 1 < len(message.typed) <= _MOST_LINES_REPEATED:
            parts += ["Your message, to correct and send again:", code_block(message.typed)]
    elif trial := receipt.trial:
        parts.append("**This was a check, so nothing was applied.** It found no fault.")
        parts.append(own_orders(trial.entries))
        if trial.stops_at:
            parts.append(
                f"{code(trial.stops_at)} is legal. The check stops there, as what follows is "
                f"not known yet. {trial.odds}".strip()
            )
        if trial.waits_at:
            parts.append(f"{code(trial.waits_at)} cannot be tried until the others have decided.")
    elif not message.typed:
        parts.append("I found no orders in your message. Write one order to a line.")
    for answer in receipt.answers:
        parts += [answer.markdown, *map(image, answer.pictures)]
    if message.skipped:
        shown = [code(line[:60]) for line in message.skipped[:_MOST_SKIPPED_SHOWN]]
        more = len(message.skipped) - len(shown)
        parts.append(f"Skipped (not orders): {', '.join(shown)}{f' and {more} more' * bool(more)}.")
        said = [" ".join(words_of(line)) for line in (*message.skipped, *message.typed)]
        if "end" not in said and not _MAY_MEAN_END.isdisjoint(said[: len(message.skipped)]):
            parts.append("Only `end` ends a turn.")
    return "\n\n".join(filter(None, parts))


def _opening(view: AnyView, briefing: Briefing) -> tuple[Status, str, str]:
    rules: AnyRuleset = view.rules
    pending = rules.pending(view.public, view.progress)
    if briefing.ruling:
        return Status.FINISHED, "game over, by a ruling", f"**The game is over.** {briefing.ruling}"
    if briefing.ended_early or not pending:
        result = rules.result(view.for_spectator())
        winners = [who(seat) for seat, rank in enumerate(result.ranks) if rank == 1]
        headline = result.shared_outcome or f"{join_with(winners)} win{'s' * (len(winners) == 1)}"
        text = f"**The game is over.** {briefing.ended_early or result.summary}"
        return Status.FINISHED, f"game over, {headline}", text

    when = f"{rules.round_name} {view.progress.round}."
    refused = "nothing applied, " * briefing.was_refused
    mine = [decision for decision in pending if decision.seat == view.seat]
    if not mine:
        others = join_with(list(dict.fromkeys(who(decision.seat) for decision in pending)))
        yours = " Your turn goes on after that." * (view.seat in view.progress.seats)
        text = f"**Waiting for {others}.**{yours} {when} {briefing.deadline}"
        return Status.WAITING, f"{refused}waiting for {others}", text.strip()

    is_open = briefing.has_begun and view.seat in view.progress.seats
    lead = "Your turn is still open." if is_open else "Your move."
    lead = f"Nothing was applied. {lead}" if briefing.was_refused else lead
    prompts = " ".join(decision.prompt for decision in mine)
    hints = dict.fromkeys(standing_order_hint(rules, decision) for decision in mine)
    text = "\n\n".join(
        filter(None, [f"**{lead}** {prompts}", f"{when} {briefing.deadline}", *hints])
    )
    return Status.YOUR_MOVE, refused + ("your turn is still open" if is_open else "your move"), text


def _desk(desk: Desk, round_name: str) -> str:
    lines = [
        f"Standing order {order.number}: {code(order.text)}, {order.expiry(round_name)}."
        for order in desk.standing
    ]
    if desk.script and desk.script.next:
        lines.append(f"Waiting to run: {code('; '.join(x.order for x in desk.script.lines))}")
    for turn in desk.plan:
        lines.append(f"Planned: {code('next turn: ' + '; '.join(line.order for line in turn))}")
    return bullets(lines)


def _section(title: str, *parts: str) -> str:
    filled = [part for part in parts if part]
    return "\n\n".join([f"## {title}", *filled]) if filled else ""
