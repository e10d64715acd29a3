"""Builds replies as mail clients shape them, around real reports, and reads them."""

import re
import textwrap
from email.message import EmailMessage
from functools import cache
from html import escape, unescape

import comrak

from gameengine.core.report import Briefing, write_receipt, write_report
from gameengine.core.words import words_of
from pbem.mail.reading import read_reply
from tests.support.bazaar import GAME
from tests.support.playing import Play

VERBS = frozenset(
    re.findall(
        r"\w+",
        "dock use colony research bid move route when next if check end say tell note help status "
        "options resign undo offer work sell auction cross give roll halt",
    )
)
HEADERS = (
    "From: Ada Lovelace <ada@example.org>\nTo: seat@pbem.example\nSubject: Re: [Fair] your move\n"
)
ATTRIBUTION = "On Tue, Mar 3, 2026 at 8:15 AM pbem <turns@pbem.example> wrote:"
OUTLOOK = (
    "From: pbem <turns@pbem.example>\nSent: Tuesday, March 3, 2026 8:15 AM\n"
    "To: Ada <ada@example.org>\nSubject: [Fair] Bazaar: your move"
)
FOOTER = (
    "Reply with one order to a line, above this text. If you are lost, you can always send "
    "`help`, or see [the game](https://pbem.example/games/7/)."
)


def starts_with_a_verb(line):
    return "".join(words_of(line)[:1]) in VERBS


@cache
def bazaar_test():
    return Play(GAME).table.reader.looks_like_order


@cache
def report(refused="", footer=FOOTER, rounds=1):
    """Ada's report, after some rounds and perhaps a message that was refused."""
    play = Play(GAME)
    ada, ben = play.chairs
    for _ in range(rounds):
        ada.do("work\nend")
        ben.do("work\ngive ada 1\nend")
    notices = [write_receipt(ada.send(refused).receipt)] if refused else []
    briefing = Briefing(
        play.table.entries,
        notices,
        was_refused=bool(refused),
        deadline=f"Answer by Friday {5 + rounds} March, 08:15 UTC.",
        talk=[
            'Ben: "I have thought about this for a very long time and I would sell the silk now"'
        ],
        footer=footer,
    )
    names, view = play.table.names, ada.view()
    return write_report(view, names, briefing, play.rules.pictures(view, names)).markdown


def as_html(text):
    return comrak.render_markdown(text)


def as_rendered(text, width=76):
    """The text that a client makes of our HTML part."""
    html = re.sub(r"<img alt=\"([^\"]*)\"[^>]*>", r"[\1]", as_html(text))
    html = re.sub(r"<a href=\"([^\"]*)\">([^<]*)</a>", r"\2&lt;\1&gt;", html)
    html = re.sub(r"</(p|h\d|ul|pre)>", "\n", html.replace("<li>", "  *   "))
    return wrapped(unescape(re.sub(r"<[^>]*>", "", html)), width)


def wrapped(text, width=72):
    lines = (textwrap.fill(x, width, break_long_words=False) for x in text.split("\n"))
    return "\n".join(lines)


def marked(text, mark="> "):
    return "\n".join(mark + line for line in text.splitlines())


def divs(text):
    return "".join(f"<div>{escape(line) or '<br>'}</div>" for line in text.split("\n"))


def mail(body, kind="text/plain", headers=""):
    return f"{HEADERS}{headers}Content-Type: {kind}; charset=utf-8\n\n{body}".encode()


def with_attachment(body, *content, **details):
    message = EmailMessage()
    message["From"] = "Ada <ada@example.org>"
    message.set_content(body)
    message.add_attachment(*content, **details)
    return message.as_bytes()


def reading(raw, sent=(), is_order=starts_with_a_verb):
    """The orders, or else the kind."""
    reply = read_reply(raw, is_order, sent)
    assert bool(reply.why) == (reply.kind == "ambiguous")
    return reply.orders or reply.kind.value
