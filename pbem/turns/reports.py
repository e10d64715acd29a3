"""Writes a seat's report as a letter."""

import msgspec
from django.conf import settings
from django.db.models import Q

from gameengine.core.dice import commitment
from gameengine.core.events import Entry
from gameengine.core.guidance import help_text
from gameengine.core.prose import bullets, code, escape
from gameengine.core.report import Briefing, write_report
from gameengine.core.words import join_with
from pbem.games.campaigns import handovers_of, line_for
from pbem.games.history import seen_by
from pbem.games.models import Seat, Talk
from pbem.games.terms import describe_terms
from pbem.links import absolute
from pbem.mail.models import Letter
from pbem.turns.sitting import Sitting

# Stands for the deadline, or for who is away, until the letter is sent. Players cannot type it.
DEADLINE = "\x01"
_STEPS_IN_A_BRIEFING = 12
_MOST_TALK = 30
_MOST_NOTES = 5


def report_for(sitting: Sitting, seat: Seat) -> Letter:
    """The seat's next report, unsaved. `sitting.game.step` is still the last stored step."""
    game, table, unreported = sitting.game, sitting.table, sitting.unreported[seat.number]
    view = table.match.view(seat.number)
    briefing = Briefing(
        entries=_history(sitting, seat) + table.entries,
        notices=unreported.notices,
        was_refused=unreported.was_refused,
        has_begun=seat.last_turn_played == view.progress.turn,
        deadline=DEADLINE,
        talk=talk_for(sitting, seat),
        notes=_notes(sitting, seat),
        desk=table.desks[seat.number],
        ended_early=game.ended_early,
        ruling=game.ruling,
        footer=_footer(sitting, seat),
    )
    report = write_report(view, table.names, briefing, view.rules.pictures(view, table.names))
    number = seat.reports + 1
    assert seat.account is not None
    return Letter(
        account=seat.account,
        seat=seat,
        kind=Letter.Kind.REPORT,
        subject=f"{game}, report {number}: {unreported.subject_prefix}{report.headline}",
        markdown=report.markdown,
        is_answer=unreported.is_answer,
        number=number,
        status=report.status,
        seen=msgspec.to_builtins(seen_by(game, table.match, seat.number)),
        extra_pictures=msgspec.msgpack.encode(unreported.pictures) if unreported.pictures else b"",
        asks=unreported.asks,
    )


def public_report(sitting: Sitting) -> str:
    game, table = sitting.game, sitting.table
    view = table.match.view(None)
    briefing = Briefing(
        entries=sitting.entries_after(game.step - _STEPS_IN_A_BRIEFING),
        ended_early=game.ended_early,
        ruling=game.ruling,
        footer=_dice(sitting),
    )
    return write_report(
        view, table.names, briefing, view.rules.pictures(view, table.names)
    ).markdown


def talk_for(sitting: Sitting, seat: Seat) -> list[str]:
    stored: list[Talk] = []
    said = (last for (_, to), last in sitting.last_talk.items() if to in (None, seat.pk))
    if max(said, default=0) > seat.reported_talk:
        unread = sitting.game.talk.filter(Q(to=None) | Q(to=seat), pk__gt=seat.reported_talk)
        stored += unread.select_related("author__account").order_by("pk")
    heard = [
        talk
        for talk in (*stored, *sitting.talk)
        if talk.author_id != seat.pk and talk.to_id in (None, seat.pk)
    ]
    return [_spoken(talk) for talk in heard[-_MOST_TALK * (1 + bool(seat.reports)) :]]


def _spoken(talk: Talk) -> str:
    privately = ", to you alone" if talk.to_id else ""
    return f"**{escape(talk.author.name)}{privately}:** {escape(talk.text)}"


def _notes(sitting: Sitting, seat: Seat) -> list[str]:
    stored: list[Talk] = []
    if (seat.pk, seat.pk) in sitting.last_talk:
        stored += sitting.game.talk.filter(author=seat, to=seat).order_by("-pk")[:_MOST_NOTES]
    fresh = [talk for talk in sitting.talk if talk.author_id == talk.to_id == seat.pk]
    notes: list[str] = []
    for note in (*reversed(stored), *fresh):
        notes = [] if note.text.strip(". ").lower() == "clear" else [*notes, escape(note.text)]
    return notes[-_MOST_NOTES:]


def _is_replacement(sitting: Sitting, seat: Seat) -> bool:
    return not seat.reports and seat.number in sitting.replaced


def _history(sitting: Sitting, seat: Seat) -> list[Entry]:
    if not _is_replacement(sitting, seat):
        return sitting.entries_after(seat.reported_step)
    recent = sitting.entries_after(sitting.game.step - _STEPS_IN_A_BRIEFING)
    return [msgspec.structs.replace(entry, order="", why="") for entry in recent]


def _footer(sitting: Sitting, seat: Seat) -> str:
    game, table = sitting.game, sitting.table
    parts = []
    if not seat.reports:
        handles = [f"`{handle}`" for handle in table.names.handles]
        facts = [
            f"You are {escape(table.names.shown[seat.number])}, in seat {seat.number + 1}.",
            *[f"In orders, the players are {join_with(handles)}."] * (len(handles) > 1),
            *filter(None, [game.preface]),
            *describe_terms(game),
            "`set time zone Europe/Berlin` shows deadlines in your own time.",
        ]
        parts += ["## This game", bullets(facts)]
    if _is_replacement(sitting, seat):
        orders = help_text(table.match.rules, table.match.rules.book)
        parts += ["## All orders", table.names.in_markdown(orders)]
    if ways_on := _ways_on(sitting, seat):
        parts += ["## The campaign can go on", "Reply with one of these lines.", bullets(ways_on)]
    if not seat.reports or not sitting.pending():
        parts.append(_dice(sitting))
    how = "Reply to this mail, one order to a line. `help` lists them, and `check` tries them."
    link = f"[This game on the site]({absolute('game', game.pk)})" * settings.MAIL_HAS_LINKS
    return "\n\n".join([*parts, "---", f"{how * bool(sitting.pending())} {link}".strip()])


def _ways_on(sitting: Sitting, seat: Seat) -> list[str]:
    game, table = sitting.game, sitting.table
    return [
        f"{code(line_for(game, handover))}: {table.names.in_markdown(escape(handover.title))}"
        for handover in handovers_of(game, table.match)
        if seat.number in handover.seats
    ]


def _dice(sitting: Sitting) -> str:
    game = sitting.game
    is_chosen = game.seed_was_chosen and not game.earlier_seeds
    chosen = " The host chose this seed, and so could know every roll." * is_chosen
    promise = f"The SHA-256 of the dice seed is `{commitment(game.seed)}`.{chosen}"
    if game.is_sealed:
        return f"{promise} You get the seed when everybody who has these dice has finished."
    if sitting.pending():
        return f"{promise} The last report gives the seed, so that anyone can check the rolls."
    earlier = join_with([code(seed) for seed in game.earlier_seeds])
    before = f" Before play restarted, it was {earlier}." if earlier else ""
    return f"The dice seed was {code(game.seed)}. {promise}{before}"
