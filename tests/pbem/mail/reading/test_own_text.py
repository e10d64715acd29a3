"""Wrapped lines, signatures and HTML in what the player wrote."""

import pytest

from pbem.mail.reading import read_reply
from tests.support.replies import (
    ATTRIBUTION,
    bazaar_test,
    divs,
    mail,
    marked,
    reading,
    report,
    starts_with_a_verb,
    wrapped,
)

QUOTE = f"\n\n{ATTRIBUTION}\n{marked(report())}"
LONG_ORDERS = [
    "next turn: research generator; move rocket to Mars: Hellas Basin via HEO; end",
    "next turn: use booster pod on 2; dock 3 3 shipyard; dock 4 4 4 colony constructor; "
    "colony asimov crater; if failed: dock 1 solar; end",
    "move rocket to Callisto: Valhalla via HEO, Sol-Earth L2, Sol-Mars L5, Jupiter Flyby, Europa",
    "when auction of Hall Effect or of the Magnetoplasmadynamic Thruster: bid up to 3 keep 4",
    'tell ben "leave me the shipyard this round and I promise that I will not use the raiders, '
    'nor end your colony, nor bid against you when the next auction comes around"',
]


@pytest.mark.parametrize("order", LONG_ORDERS)
@pytest.mark.parametrize("width", range(68, 79))
def test_a_wrapped_order_is_one_order(order, width):
    orders = ["dock 4 solar", order, "dock 1 solar"]

    assert reading(mail(wrapped("\n".join(orders), width) + QUOTE)) == orders
    flowed = "\n".join(wrapped(x, width).replace("\n", " \n") for x in orders)
    assert reading(mail(flowed + QUOTE, "text/plain; format=flowed")) == orders


@pytest.mark.parametrize("width", range(68, 79))
def test_the_rest_of_a_plan_is_joined_though_the_game_takes_it_for_a_near_miss(width):
    plan = "next turn: work; sell smoked salmon; sell red silk; give ben 2; auction up to 3; end"

    assert reading(mail(wrapped(plan, width) + "\nend"), (), bazaar_test()) == [plan, "end"]


LONG_MOVE = "move rocket to Callisto: Valhalla via HEO, Sol-Earth L2, Sol-Mars L5"
LONG_CHAT = "I have thought about this for a good while and it may well be that I will"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (f"{LONG_MOVE}\nend", [LONG_MOVE, "end"]),
        (f"{LONG_MOVE}\nThanks\nAda", [LONG_MOVE]),
        (f"{LONG_MOVE}.\nSleep well everybody", [f"{LONG_MOVE}."]),
        ("move rocket to Ceres\nvia HEO\nend", ["move rocket to Ceres via HEO", "end"]),
        ('say "one\n\nend of story"\nend', ['say "one end of story"', "end"]),
        ('say "oops\nend\nsay "again', ['say "oops', "end", 'say "again']),
        ('say "oops\nend\ntell ben "hi"', ['say "oops', "end", 'tell ben "hi"']),
        ("dock 4 solar;\nend", ["dock 4 solar;", "end"]),
        ("next turn: work;\nend", "ambiguous"),
        (f"{LONG_CHAT}\nresign.", "empty"),
        (f"{LONG_CHAT}\ndock 4 solar, but not today.", "empty"),
        (f"{LONG_CHAT}\ndock 4 solar\nend", "ambiguous"),
        (f"{LONG_CHAT[:-12]} too late.\nend", ["end"]),
        (f"{LONG_CHAT[:-12]} very late\ndock 4 solar\nend", ["dock 4 solar", "end"]),
        (
            "say what a round that was, and the next one looks like it will never\nend",
            "ambiguous",
        ),
    ],
)
def test_where_a_line_ends(body, expected):
    assert reading(mail(body + QUOTE)) == expected


def test_a_stray_space_in_flowed_text_does_not_merge_orders():
    raw = mail("dock 4 solar \nend \nCheers", "text/plain; format=flowed")

    assert reading(raw) == ["dock 4 solar", "end"]


def test_flowed_text_without_spaces_is_joined_without_one():
    words = "次は負けません" * 5
    raw = mail(f'say "{words} \n{words}"', "text/plain; format=flowed; delsp=yes")

    assert reading(raw) == [f'say "{words}{words}"']


def test_html_and_files_are_never_wrapped():
    body = f"{LONG_MOVE} via\nEuropa"

    assert reading(mail(divs(body), "text/html")) == reading(body.encode()) == [f"{LONG_MOVE} via"]


SIGNATURES = [
    "Kind regards,\nAda Lovelace\nResearch Scientist\nExample Ltd",
    "Kind regards,\n\nAda Lovelace\n\nResearch Scientist\n\nExample Ltd\n\n+44 20 7946 0123",
    "Best,\nA.\nResearch assistant",
    "Ada Lovelace\nResearch and Development\nDock 4, Harbour Road\nwww.example.org",
    "Ada Lovelace | Research Lead\nHelp desk: 020 7946 0123",
    "Mit freundlichen Grüßen\nDr. Lovelace\nResearch & Development\nBeispiel GmbH",
    "Cheers\nAda\n\nCheck out my blog!",
    "Thanks,\nAda\n\nTell us how we did: https://example.org/survey",
    "-- \nAda\nmove fast and break things",
    "--\nresign nothing, regret nothing",
    '-- \n"End of line." - MCP',
    "Sent from my iPhone",
    "Von meinem iPhone gesendet",
    "Sent from Yahoo Mail on Android\nCheck out the new app",
    "This e-mail is confidential and meant for the\nuse of the addressee only.",
    "The information in this message is intended only for the person named, and any other\n"
    "use is forbidden.\n\nCheck this e-mail and its attachments for viruses.",
    "Note: this message is confidential.",
    "Use of this message by others is not allowed.",
    "Check all attachments for viruses.",
    "Help save paper: please consider the environment before printing.",
]


@pytest.mark.parametrize("signature", SIGNATURES)
def test_a_signature_holds_no_orders(signature):
    body = f"Hi,\n\ndock 4 solar\nend\n\n{signature}"

    assert reading(mail(body + QUOTE)) == ["dock 4 solar", "end"]
    assert reading(mail(divs(body), "text/html")) == ["dock 4 solar", "end"]
    assert reading(mail(f"Later!\n\n{signature}{QUOTE}")) == "empty"


@pytest.mark.parametrize(
    ("ending", "orders"),
    [
        ("Cheers,\nAda\n\nPS: bid 3", ["bid 3"]),
        ("Cheers,\nAda\nP.S. Research thruster", ["Research thruster"]),
        ('Ada\n\nps tell ben "your move!"', ['tell ben "your move!"']),
        ("Cheers,\nAda\n\nP.S. check out my blog", []),
        ("Thanks,\nAda\nend", ["end"]),
        ("Thanks,\nAda\n\nResearch Thruster", ["Research Thruster"]),
        ("Thanks,\nAda\n\nTell Ben you are next", ["Tell Ben you are next"]),
        ("Thanks!\nOne more\nColony Asimov Crater\nEnd", ["Colony Asimov Crater", "End"]),
        ("Thanks\nOne more\nResearch Thruster", ["Research Thruster"]),
        ("Thanks\nAda\nResearch thruster", ["Research thruster"]),
        ("Thanks\nAda\n\nMove to Mars via HEO, GEO", ["Move to Mars via HEO, GEO"]),
        ("Thanks\nResearch thruster", ["Research thruster"]),
        ("Sent from my iPhone\nEnd", ["End"]),
        ("Sent from my iPhone\n\nResearch thruster", ["Research thruster"]),
        ("--\nend", ["end"]),
        ("--\nresearch thruster\nend", ["research thruster", "end"]),
        ('say "this message is confidential"', ['say "this message is confidential"']),
        ("tell ben this message is confidential", ["tell ben this message is confidential"]),
        ("Warning: bold move ahead\nuse it", ["use it"]),
    ],
)
def test_orders_after_a_sign_off_count(ending, orders):
    assert reading(mail(f"dock 4 solar\n{ending}{QUOTE}")) == ["dock 4 solar", *orders]


@pytest.mark.parametrize(
    "body", ["-- \nAda\ndock 4 solar", "dock 4 solar\n-- \nAda\n\nend", "bid 1\n-- \nAda\nPS: end"]
)
def test_orders_below_a_signature_mark_are_asked_about(body):
    assert reading(mail(body + QUOTE)) == "ambiguous"


def test_lines_keep_a_misspelt_order_so_that_the_answer_can_list_it():
    body = "CAUTION: external\n\nHi\ndcok solar\n\nBest,\nAda\nExample Ltd\n\nSent from my iPad"

    assert read_reply(mail(body), starts_with_a_verb).lines == ["Hi", "dcok solar", "Best,", "Ada"]


@pytest.mark.parametrize(
    "html",
    [
        "dock 4 solar<br>end",
        "<P>dock\n4\nsolar<P>end",
        "<ol><li>dock <b>4</b> so<i>lar</i><li>end</ol>",
        "<table><tr><td>dock</td><td>4</td><td>solar</td></tr><tr><td>end</td></tr></table>",
        '<div style="white-space: pre-wrap">dock 4 solar\nend</div>',
        "<pre>dock 4 solar\r\n</pre><code>end</code>",
        "<div>dock <s>5</s>4 solar</div><div><strike>resign</strike></div><div>end</div>",
        '<div style="display:none">resign</div><!-- <p>bid 1 -->dock&#32;4&nbsp;solar<br/>end',
        "<title>help</title><style>end {}</style><p title='a>b'>dock 4 solar</p>end<script>bid 1",
        '<blockquote style="margin:0 0 0 40px;border:none">dock 4 solar</blockquote>end',
        '<div id="ms-outlook-mobile-signature">dock 4 solar<br>end<br>Get Outlook for iOS</div>',
        'dock 4 solar<br>end<div class="gmail_signature">Research Fellow<br>Example College</div>',
        "dock 4 solar<br>&gt; bid 9<br>end</div></blockquote>",
    ],
)
def test_html_is_read_as_its_writer_saw_it(html):
    assert reading(mail(html, "text/html")) == ["dock 4 solar", "end"]


def test_only_a_long_order_shows_that_a_client_does_not_wrap():
    plan, long_order = LONG_ORDERS[0], LONG_ORDERS[2]
    disclaimer = "This message is confidential and is meant for nobody but the one that it names."

    assert reading(mail(f"{wrapped(plan, 76)}\n\n{disclaimer}\n\n{report()}")) == [plan]
    assert reading(mail(f"{LONG_MOVE}\nGood night\n{long_order}")) == [LONG_MOVE, long_order]


def test_a_signature_with_nothing_above_it():
    assert reading(mail(f"Ada Lovelace | Lead\nHelp desk: 020 7946 0123{QUOTE}")) == "empty"
