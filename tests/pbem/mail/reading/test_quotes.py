"""Quoted text is never an order, and an order inside a quote is never silently lost."""

from html import escape

import pytest

from tests.support.replies import (
    ATTRIBUTION,
    OUTLOOK,
    as_html,
    as_rendered,
    bazaar_test,
    divs,
    mail,
    marked,
    reading,
    report,
    wrapped,
)

REPORT = report()
ORDERS = ["work", "cross desert", "roll"]
TYPED = "\n".join(ORDERS)
# Nothing in it is worded like our reports, so only the header can give the quote away.
OTHER_MAIL = "Over to you.\n\nsell silk\nbid 9\n\nThat is all for today, and thank you."
US = "pbem <turns@pbem.example>"

with_and_without_sent = pytest.mark.parametrize(
    "sent", [(), (report(rounds=2), REPORT, report("bid 3\nend"))], ids=["alone", "sent"]
)


def read(raw, sent=()):
    return reading(raw, sent, bazaar_test())


QUOTE_HEADERS = [
    ATTRIBUTION,
    f"On Mar 3, 2026, at 08:15, {US} wrote:",
    "On Tue, Mar 3, 2026, at 8:15 AM, pbem wrote:",
    "On 2026-03-03 08:15, pbem wrote:",
    "On 3/3/26 8:15 AM, pbem wrote:",
    "On Tuesday, 3 March 2026, 08:15, The Work of Many Hands (Bazaar)\n<t@pbem.example> wrote:",
    "On Tue, 3 Mar 2026 08:15:00 +0000\npbem <turns@pbem.example> wrote:",
    f"---- On Tue, 03 Mar 2026 08:15:00 +0000 {US} wrote ---",
    f"{US} writes:",
    "Work Party <turns@pbem.example> schrieb am Di., 3. März 2026, 08:15:",
    f"* {US} [2026-03-03 08:15]:",
    "Mar 3, 2026, 08:15 by turns@pbem.example:",
    f"2026-03-03 8:15 GMT+01:00 {US}:",
    "Am 03.03.26 um 08:15 schrieb pbem:",
    f"Le mar. 3 mars 2026 à 08:15, {US} a\nécrit\xa0:",
    f"Il giorno mar 3 mar 2026 alle ore 08:15 {US} ha scritto:",
    f"Em ter., 3 de mar. de 2026 às 08:15, {US} escreveu:",
    f"Op di 3 mrt 2026 om 08:15 schreef {US}:",
    "ti 3.3.2026 klo 8.15 pbem (turns@pbem.example) kirjoitti:",
    f"ned, 8. ožu 2026. u 08:15 {US} napisao je:",
    "W dniu 3.03.2026 o 08:15, pbem pisze:",
    f"{US}, 3 Mar 2026 Sal, 08:15 tarihinde şunu yazdı:",
    f"вт, 3 мар. 2026 г. в 08:15, {US}:",
    f"2026年3月3日(火) 8:15 {US}:",
    f"{US} 于2026年3月3日周二 08:15写道：",
    f"2026년 3월 3일 (화) 오전 8:15, {US}님이 작성:",
    f"\u202bבתאריך יום ג׳, 3 במרץ 2026 ב-8:15 מאת {US}:\u202c",
    f"Ar Maw, 3 Maw 2026 am 08:15 ysgrifennodd {US}:",
    OUTLOOK,
    OUTLOOK.replace("\n", "\n\n"),
    f"*From:* {US}\n*Sent:* Tuesday\n*To:* Ada\n*Subject:* your move",
    f"De\xa0: {US}\nEnvoyé\xa0: mardi 3 mars 2026 08:15\nÀ\xa0: Ada\nObjet\xa0: your move",
    "From: pbem\nSent: 03 March 2026 08:15\nTo: Ada\nSubject: your move",
    f"Gesendet: Dienstag, 03. März 2026 um 08:15 Uhr\nVon: {US}\nAn: ada@example.org\nBetreff: x",
    f"Oddi wrth: {US}\nAnfonwyd: 03 Mawrth 2026 08:15\nAt: Ada\nPwnc: your move",
    f"发件人：{US}\n发送时间：2026年3月3日 8:15\n收件人：Ada\n主题：your move",
    f"------------------ 原始邮件 ------------------\n发件人: {US}",
    f"Begin forwarded message:\n\nFrom: {US}\nSubject: your move\nDate: 3 March 2026",
    f"-------- Forwarded Message --------\nSubject: x\nDate: Tue, 3 Mar 2026\nFrom: {US}",
    "-------- Original Message --------",
    "-----Oorspronkelijk bericht-----",
    f"-----Neges Wreiddiol-----\nOddi wrth: {US}\nAnfonwyd: 03 Mawrth 2026\nPwnc: x",
    f"From: {US} Sent: Tuesday, March 3, 2026 To: Ada Subject: your move",
]


@pytest.mark.parametrize("header", QUOTE_HEADERS)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_quote_header_in_any_language_ends_the_reply(header, gap):
    assert read(mail(f"{TYPED}{gap}{header}\n\n{OTHER_MAIL}")) == ORDERS
    assert read(mail(f"{TYPED}{gap}{header}\n{marked(OTHER_MAIL)}")) == ORDERS
    assert read(mail(f"{header}\n\n{marked(OTHER_MAIL)}{gap}{TYPED}")) == ORDERS
    assert read(mail(divs(f"{TYPED}{gap}{header}\n\n{OTHER_MAIL}"), "text/html")) == ORDERS


@pytest.mark.parametrize(
    "line",
    [
        "Orders for 3 March 2026, 08:15:",
        "--- my orders ---",
        "From: the desk of Ada",
        "On second thoughts:",
        "## Round 2",
        "----------",
        "Date: 3 March 2026\nGame: Fair\nPlayer: Ada",
        "Player: ada@example.org\nDate: 3 March 2026\nRound: 2",
        "What happened",
    ],
)
def test_a_line_that_only_resembles_a_quote_header_hides_nothing(line):
    assert read(mail(f"work\n{line}\nend\n\n{ATTRIBUTION}\n{marked(REPORT)}")) == ["work", "end"]


def test_an_order_may_resemble_a_quote_header():
    orders = ['tell ben "on 3.3.2026 at 08:15 cleo@example.org wrote:"', "when storm: roll"]

    assert read(mail("\n".join([*orders, OUTLOOK, "", OTHER_MAIL]))) == orders


HTML_QUOTES = {
    "gmail": '<div class="gmail_quote"><div class="gmail_attr">{said}<br></div>'
    '<blockquote class="gmail_quote">{report}</blockquote></div>',
    "fastmail": '<div>{said}<br></div><blockquote type="cite" id="qt">{report}</blockquote>',
    "roundcube": '<p id="reply-intro">{said}</p><blockquote type="cite">{report}</blockquote>',
    "thunderbird": '<div class="moz-cite-prefix">{said}<br></div><blockquote>{report}</blockquote>',
    "zoho": '<div class="zmail_extra"><div>---- {said} ---</div><br>'
    '<blockquote id="blockquote_zmail" style="margin: 0px;">{report}</blockquote></div>',
    "gmx": '<div name="quote" style="border-left:2px solid #C3D9E5"><div>{fields}</div>'
    '<div name="quoted-content">{report}</div></div>',
    "yahoo": '<div class="yahoo_quoted"><div>{said}</div><div>{report}</div></div>',
    "outlook": '<hr><div id="divRplyFwdMsg">{fields}<div>&nbsp;</div></div><div>{report}</div>',
    "forward table": "<table><tr><th>Subject:</th><td>your move</td></tr><tr><th>Date:</th>"
    "<td>3 Mar 2026</td></tr><tr><th>From:</th><td>turns@pbem.example</td></tr></table>{report}",
    "bar": '<div style="border-left: 2px solid #ccc">{report}</div>',
    "no header": "{report}",
}


def html_reply(client, above="", below="", change=str):
    fields = escape(OUTLOOK).replace("\n", "<br>")
    quote = HTML_QUOTES[client].format(
        said=escape(ATTRIBUTION), fields=fields, report=change(as_html(REPORT))
    )
    return mail(f"<html><body>{above}{quote}{below}</body></html>", "text/html")


@with_and_without_sent
@pytest.mark.parametrize("client", HTML_QUOTES)
def test_html_quotes(client, sent):
    pasted = f"<pre><code>{TYPED}\n</code></pre>"

    assert read(html_reply(client, divs(TYPED)), sent) == ORDERS
    assert read(html_reply(client, pasted), sent) == ORDERS
    assert read(html_reply(client, divs("Ouch. More tomorrow.")), sent) == "empty"
    assert read(html_reply(client), sent) == "empty"
    assert read(html_reply(client, below=divs(f"\n{TYPED}")), sent) in (
        [ORDERS] if sent else [ORDERS, "ambiguous"]
    )


@pytest.mark.parametrize("client", HTML_QUOTES)
@pytest.mark.parametrize("above", ["", "work"])
@pytest.mark.parametrize(
    "change",
    [
        lambda html: html.replace("<h2>Standings", "<p>give ben 2</p><h2>Standings"),
        lambda html: html.replace("<h2>Standings", "<p>end</p><h2>Standings"),
        lambda html: html.replace("<h2>Standings", "<p>[Ada] give ben 2</p><h2>Standings"),
        lambda html: html.replace("auction up to 2", "auction up to 3"),
        lambda html: html.replace("end\n</code>", "end\nend\n</code>"),
    ],
    ids=["typed", "typed as an example reads", "tagged", "edited", "repeated"],
)
def test_an_order_typed_inside_the_quote_is_asked_about(client, above, change):
    assert read(html_reply(client, divs(above), change=change), [REPORT]) == "ambiguous"


TEXT_QUOTES = {
    "marked": lambda text: f"{ATTRIBUTION}\n{marked(text)}",
    "marked, wrapped": lambda text: f"{ATTRIBUTION}\n\n{marked(as_rendered(text, 72))}",
    "bars": lambda text: marked(text, "| "),
    "initials": lambda text: marked(text, "P> "),
    "outlook": lambda text: f"{'_' * 32}\n{OUTLOOK}\n\n{as_rendered(text)}",
    "outlook, markdown": lambda text: f"-----Original Message-----\n{OUTLOOK}\n\n{wrapped(text)}",
    "outlook, indented": lambda text: marked(f"{OUTLOOK}\n\n{text}", "\t"),
    "no header": as_rendered,
    "no header, markdown": str,
    "unknown header": lambda text: f"Dyma ysgrifennodd pbem\n\n{as_rendered(text, 40)}",
}
REPORTS = {
    "usual": REPORT,
    "refusal": report("work\nwork\nwork\nend"),
    "no footer": report(footer=""),
}


@pytest.mark.parametrize("client", TEXT_QUOTES)
@pytest.mark.parametrize("name", REPORTS)
@pytest.mark.parametrize("known", ["nothing", "this", "another"])
def test_text_quotes(client, name, known):
    quote = TEXT_QUOTES[client](REPORTS[name])
    sent = {"nothing": [], "this": [report(rounds=3), REPORTS[name]], "another": [report(rounds=3)]}
    examples = ["work", "auction up to 0", "auction up to 1", "auction up to 2", "cross desert"]

    assert read(mail(f"{TYPED}\n\n{quote}"), sent[known]) == ORDERS
    assert read(mail("\n".join([*examples, quote])), sent[known]) == examples
    chat = read(mail(f"Ouch.\n\n{quote}"), sent[known])
    assert chat in (["empty", "ambiguous"] if known == "another" else ["empty"])
    below = read(mail(f"{quote}\n\n{TYPED}\n\nCheers,\nAda"), sent[known])
    assert below in ([ORDERS] if known == "this" else [ORDERS, "ambiguous"])


@with_and_without_sent
def test_a_refused_message_is_pasted_and_corrected(sent):
    quote = as_rendered(report("bid 3\nend"))

    assert read(mail(f"```\nwork\nend\n```\n\n{OUTLOOK}\n\n{quote}"), sent) == ["work", "end"]


@with_and_without_sent
def test_a_sentence_of_the_report_may_be_repeated_and_answered(sent):
    body = 'You have 5 coins.\nsay "rich!"\n\nwork\nend'

    assert read(mail(body), sent) == ['say "rich!"', "work", "end"]


@with_and_without_sent
def test_examples_pasted_with_their_heading_are_asked_about(sent):
    body = "Orders you could send\n\nwork\nauction up to 0"

    assert read(mail(body), sent) == "ambiguous"
    assert read(mail(f"work\n\n{body}"), sent) == "ambiguous"


@with_and_without_sent
def test_a_trimmed_quote_with_answers_between(sent):
    body = f"{ATTRIBUTION}\n> You have 5 coins.\ngive ben 1\n> work\n> cross desert\n\nwork\n> end"

    assert read(mail(body), sent) == ["give ben 1", "work"]


def test_orders_between_the_attribution_and_the_quote_count():
    assert read(mail(f"{ATTRIBUTION}\n\n{TYPED}\n\n{marked(REPORT)}")) == ORDERS


def test_orders_under_an_attribution_whose_quote_was_deleted_are_asked_about():
    assert read(mail(f"{ATTRIBUTION}\n\n{TYPED}")) == "ambiguous"


@with_and_without_sent
def test_ones_own_earlier_orders_are_a_quote_too(sent):
    earlier = f"sell silk\nend\n\n{ATTRIBUTION}\n{marked(REPORT)}"
    said = "On Tue, Mar 3, 2026 at 9:00 AM Ada <ada@example.org> wrote:"

    assert read(mail(f"undo\n\n{said}\n{marked(earlier)}"), sent) == ["undo"]
    assert read(mail(f"undo\n\n{said}\n{earlier}"), sent) == ["undo"]
    assert read(mail(f"Did you get this?\n\n{said}\n{marked(earlier)}"), sent) == "empty"


@with_and_without_sent
def test_orders_pasted_with_quote_marks_above_the_quote_are_asked_about(sent):
    above = '<blockquote type="cite"><pre>work</pre></blockquote><div>end</div>'

    assert read(html_reply("gmail", above), sent) == "ambiguous"


def test_a_quote_that_was_wrapped_after_it_was_marked():
    body = f"work\n\n{ATTRIBUTION}\n{wrapped(marked(REPORT), 72)}"

    assert "\nsell the silk" in body
    assert read(mail(body), [REPORT]) == ["work"]
    assert read(mail(body)) == "ambiguous"


@pytest.mark.parametrize(
    "words",
    ["See below.", "Answers inline", "work\nThe rest is in red.", "Befehle siehe unten", "Voici :"],
)
def test_a_pointer_into_the_quote_is_asked_about(words):
    assert read(mail(f"{words}\n\n{OUTLOOK}\n\n{OTHER_MAIL}")) == "ambiguous"


def test_a_pointer_to_orders_that_are_found_needs_no_question():
    assert read(mail(f"My orders are below.\n{TYPED}\n\n{OUTLOOK}\n\n{OTHER_MAIL}")) == ORDERS
    assert read(mail(f"Answers inline.\n\n{marked(REPORT)}\n\n{TYPED}")) == ORDERS


@with_and_without_sent
def test_a_banner_and_a_disclaimer_around_an_unmarked_quote(sent):
    banner = "CAUTION: external mail.\nCheck the sender before opening links."
    disclaimer = "This email is confidential.\nNote: calls may be recorded.\nHelp save paper"
    body = f"{TYPED}\n{OUTLOOK}\n\n{banner}\n\n{as_rendered(REPORT)}\n\n{disclaimer}"

    assert read(mail(body), sent) == ORDERS


@pytest.mark.parametrize(
    "header", [f"    {ATTRIBUTION}", f"-------- Original message --------From: {US} Date: 3/3/26"]
)
def test_a_header_run_on_to_the_last_order(header):
    assert read(mail(f"work\nend{header}\n{OTHER_MAIL}")) == ["work", "end"]


def test_a_marked_header_above_an_unmarked_quote():
    assert read(mail(f"{TYPED}\n\n>>> {US} 03/03/26 8:15 AM >>>\n{OTHER_MAIL}")) == ORDERS
