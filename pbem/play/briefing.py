"""The parts of the game page that come from the report, so that page and mail agree."""

import re

from django.urls import reverse
from django.utils import timezone

from pbem.games.models import Seat
from pbem.mail.html import to_html
from pbem.play.access import latest_report
from pbem.play.log import turns_between
from pbem.turns.delivery import clock_of, finished_text
from pbem.turns.reports import public_report, report_for
from pbem.turns.sitting import Sitting

_HEADING = re.compile(r"^## (.+)\n", re.MULTILINE)
# The report's own pictures follow its last section of news. The page draws them itself.
_PICTURE = r"^!\[.*\]\((?:{})\.png\)$"
_STEPS_LATELY = 12
_SECTIONS = {
    "Your orders": "receipt",
    "What happened": "news",
    "Talk": "talk",
    "Playing ahead": "ahead",
    "Your notes": "notes",
}
# The footer follows the last section, with a rule or with the dice's seed.
_DICE = re.compile(r"^(?:The SHA-256|The dice seed).*", re.MULTILINE)
_FOOTER = re.compile(rf"^---|{_DICE.pattern}", re.MULTILINE)


def briefing_for(sitting: Sitting, seat: Seat | None) -> dict[str, object]:
    game, table = sitting.game, sitting.table
    text = _own_report(sitting, seat) if seat else public_report(sitting)
    view = table.match.view(seat.number if seat else None)
    drawn = "|".join(picture.name for picture in view.rules.pictures(view, table.names))
    body = _FOOTER.split(re.sub(_PICTURE.format(drawn), "", text, flags=re.MULTILINE))[0]
    opening, *rest = _HEADING.split(body)
    sections = {"opening": opening, "preface": game.preface, "dice": " ".join(_DICE.findall(text))}
    sections |= {
        _SECTIONS[t]: part for t, part in zip(rest[::2], rest[1::2], strict=True) if t in _SECTIONS
    }
    folder = reverse("picture", args=[game.pk, game.step, "name"]).removesuffix("name.png")
    values: dict[str, object] = {
        name: to_html(part, lambda file: folder + file) for name, part in sections.items()
    }
    if "news" not in values:
        turns = turns_between(game, seat, table.names, game.step - _STEPS_LATELY, game.step)
        values["lately"] = turns[-len(sitting.seats) - 1 :]
    return values


def _own_report(sitting: Sitting, seat: Seat) -> str:
    """The latest report or, if the game has moved on since, the next one as far as it goes.

    A finished game's is written afresh, as the page outlives the names in the last mail.
    """
    shown = latest_report(seat)
    if shown is None or shown.step != sitting.game.step or not sitting.pending():
        shown = report_for(sitting, sitting.seats[seat.number])
    return finished_text(shown, clock_of(shown), timezone.now())
