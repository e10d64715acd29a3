import re

import pytest

from tests.support.shared import shared_file
from tools import rule_table


@pytest.mark.parametrize("book", rule_table.BOOKS, ids=lambda book: book.title)
def test_every_section_has_a_test(book):
    untested = [s for s, files in rule_table.files_by_section(book).items() if not files]
    assert set(untested) <= set(book.without_rules)


def test_the_table_is_up_to_date():
    written = rule_table.TABLE.read_text(encoding="utf-8")
    assert written == rule_table.page(), "Run `python -m tools.rule_table`."


@pytest.mark.parametrize(
    ("book", "file"),
    [
        (rule_table.HIGH_FRONTIER, "high-frontier.txt"),
        (rule_table.INTERSTELLAR, "interstellar.txt"),
    ],
)
def test_the_table_has_every_section_of_the_rulebook(book, file):
    text = shared_file(f"rules/{file}").read_text(encoding="utf-8")
    headings = re.findall(r"^([A-Z]\d+(?=\. )|Y\.\d(?= ))", text, re.MULTILINE)
    assert len(headings) > 60
    assert [h for h in headings if not any(rule_table.covers(h, s) for s in book.sections)] == []


@pytest.mark.parametrize(
    ("mark", "section", "covers"),
    [("D1.5", "D1", True), ("Y.1D", "Y.1", True), ("V10", "V1", False), ("Lunar Mine", "L", False)],
)
def test_a_mark_covers_its_section_alone(mark, section, covers):
    assert rule_table.covers(mark, section) is covers
