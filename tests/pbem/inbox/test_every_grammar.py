"""However many orders a game has, they are not confused with chat or with the site's own lines."""

import pytest

from gameengine.core.game import installed_games
from gameengine.core.seats import Names
from gameengine.core.setups import rulesets_with_every_order
from gameengine.core.table import book_with
from pbem.inbox.order_lines import _reader
from pbem.turns.site_lines import SITE_LINES

NAMES = Names.of(["Ada", "Ben", "Cleo"])
CHAT = """
Hi all, / Hi / Hello Ben! / Hey folks / Dear all, / Good morning / Morning all / Hallo zusammen /
Good luck! / Have fun / Thanks / Thanks, Ada / Cheers / Best, / Best wishes / Kind regards / Love /
Take care / Take it easy! / Stay safe / See you / Talk soon / Bye / Ada / Sorry for the delay /
Let me know what you think / Keep up the good work / Hold on to your hats / Nice move /
Well played /
Here are my orders: / My orders: / Orders / This is my turn / That's all / Over to you / Your turn /
Hope you are all well / Happy new year / Ouch / Wow / Hmm / Phew / Lol / No idea / What a roll /
I think this works / Back from holiday / On the train / More later / Ok / Yes please / So close
"""


@pytest.fixture(params=installed_games().values(), ids=lambda game: game.id)
def rulesets(request):
    return rulesets_with_every_order(request.param)


def test_chat_is_no_order(rulesets):
    readers = [_reader(rules, NAMES.handles) for rules in rulesets]
    lines = [line.strip() for line in CHAT.split("/")]
    assert [line for line in lines if any(r.looks_like_order(line) for r in readers)] == []


def test_an_order_behind_a_greeting_is_not_dropped_in_silence(rulesets):
    reader = _reader(rulesets[0], NAMES.handles)
    assert reader.looks_like_order("Sorry, undo")


def test_the_sites_lines_and_the_games_orders_all_read_beside_each_other(rulesets):
    marks = Names.anonymous(5).handles
    for rules in rulesets:
        book = book_with(rules, SITE_LINES)
        for kind in (kind for kind in book.kinds if kind.example):
            assert isinstance(book.read(kind.example, marks), kind), kind
