"""What a reader's mail client gets."""

import email
import email.policy
import os
import re
from html import unescape

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from gameengine.core.prose import escape
from pbem.mail.html import to_html
from pbem.mail.inline_pictures import MailWithPictures

WORDS = st.text("ab1 \\`*_[]()<>#+-=~.!&;:|/\n", min_size=1, max_size=12).filter(str.strip)


@given(WORDS)
@example("~~~")
@example("1) a")
@example("<b>a</b>")
@example("[a](b)")
def test_a_players_words_stay_text_wherever_they_stand(words):
    shown = " ".join(words.split())
    for markdown, tags in (("{}", ["p"]), ("- {}", ["ul", "li"]), ("**{}:**", ["p", "strong"])):
        html = to_html(markdown.format(escape(words)), lambda name: None)

        assert re.findall(r"<(\w+)", html) == tags
        assert shown in unescape(re.sub("<.*?>", "", html))


def test_raw_html_in_our_own_words_stays_text():
    assert to_html("help <order>", lambda name: None).strip() == "<p>help &lt;order&gt;</p>"


@pytest.mark.parametrize("size", [1, 57, 58, 20_000])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_picture_arrives_whole_in_short_lines(size, line_end):
    png, mail = os.urandom(size), MailWithPictures("Report", "Zoë moves.", to=["ada@example.org"])
    mail.attach_alternative("<p>Zoë moves.</p>", "text/html")
    mail.show("board.png", "board@pbem.example", png)

    raw = mail.message().as_bytes(linesep=line_end)

    parsed = email.message_from_bytes(raw, policy=email.policy.strict)
    assert parsed.get_body(["plain"]).get_content() == "Zoë moves."
    assert [part.get_content() for part in parsed.iter_attachments()] == [png]
    assert all(re.fullmatch(rb"[^\r\n]{0,78}", line) for line in raw.split(line_end.encode()))
