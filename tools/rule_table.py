"""`python -m tools.rule_table` writes docs/rule-tests.md from the tests' `rule` marks."""

import ast
import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
TABLE = CHECKOUT / "docs" / "rule-tests.md"
_INTRODUCTION = """\
# Rules and their tests

Each section of a rulebook, with the files that test it through order text. A test names its
sections in a `rule` mark, and `pytest --rule H3` or `pytest --rule "IS D1"` runs those of one.
`python -m tools.rule_table` writes this page. CI fails if it is out of date, or if a section has no
test. Alien Frontiers' rulebook has no numbers, so its own tests check that no card, faction,
agenda or asteroid is left out.
"""


@dataclass(frozen=True)
class Book:
    title: str
    # What comes before a section's number in a mark.
    prefix: str
    # "B1-6" stands for B1 to B6.
    ranges: str
    # Sections that hold no rule, and what they are instead.
    without_rules: dict[str, str] = field(default_factory=dict)

    @property
    def sections(self) -> list[str]:
        found = re.findall(r"([A-Za-z]+\.?)(?:(\d+)-(\d+))?", self.ranges)
        return [
            f"{letter}{number}"
            for letter, first, last in found
            for number in (range(int(first), int(last) + 1) if first else [""])
        ]


HIGH_FRONTIER = Book(
    "High Frontier",
    "",
    "A1-1 B1-6 C C1-1 D1-3 E1-6 F1-6 G1-4 H1-9 I1-2 J1-2 K1-7 L M1-4 N1-7 O1-5 P1-8 Q1-9 R1-6 "
    "S1-4 T1-5 U1-6 V0-12 W1-10 X1-7 Y.1-8 Glossary",
)
INTERSTELLAR = Book(
    "Interstellar",
    "IS ",
    "A1-4 B1-14 C1-9 D1-7 E1-6 F1-5 G1-2 H1-6 I1-6 J1-3 K",
    {"A2": "the game's scale", "A4": "advice on strategy"},
)
BOOKS = (HIGH_FRONTIER, INTERSTELLAR)


def covers(mark: str, section: str) -> bool:
    """`D1.5` and `Y.1D` are parts of D1 and Y.1. `V10` is no part of V1."""
    rest = r"(?:\D.*)?" if section[-1].isdigit() else r"(?:[\d,. ].*)?"
    return bool(re.fullmatch(re.escape(section) + rest, mark))


@cache
def marked_files() -> dict[str, set[Path]]:
    files = defaultdict(set)
    for file in CHECKOUT.glob("tests/**/test_*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("mark.rule"):
                for argument in node.args:
                    if isinstance(argument, ast.Constant):
                        files[str(argument.value)].add(file.relative_to(CHECKOUT))
    return files


def files_by_section(book: Book) -> dict[str, list[Path]]:
    marked = marked_files()
    return {
        section: sorted(
            {
                f
                for mark, files in marked.items()
                if covers(mark, book.prefix + section)
                for f in files
            }
        )
        for section in book.sections
    }


def page() -> str:
    parts = [_INTRODUCTION]
    for book in BOOKS:
        rows = [f"## {book.title}", "", "| Section | Tests |", "|---|---|"]
        for section, files in files_by_section(book).items():
            links = ", ".join(f"[{_short(file)}](../{file.as_posix()})" for file in files)
            rows.append(f"| {section} | {links or _why_none(book, section)} |")
        parts.append("\n".join(rows) + "\n")
    return "\n".join(parts)


def _short(file: Path) -> str:
    return "/".join([*file.parts[4:-1][-1:], file.stem.removeprefix("test_")])


def _why_none(book: Book, section: str) -> str:
    return f"No rule: {book.without_rules[section]}." if section in book.without_rules else "None"


if __name__ == "__main__":
    TABLE.write_text(page(), encoding="utf-8")
