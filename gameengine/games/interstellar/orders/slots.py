"""The kinds of name that orders hold."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from gameengine.core.slots import Found, Name, Reading
from gameengine.games.interstellar.names import IDEOLOGY_NAMES, Table, words
from gameengine.games.interstellar.terms import TERM_NAMES
from gameengine.games.interstellar.topics import SUBJECTS, Subject, every_answer

if TYPE_CHECKING:
    from gameengine.games.interstellar.ruleset import Voyage


def _ideologies(rules: "Voyage") -> Table:
    """A Cyborg's name stands for its Ideology."""
    cyborgs = rules.components.cyborgs.values()
    return {
        ideology: (*names, *(row.name for row in cyborgs if row.ideology == ideology))
        for ideology, names in IDEOLOGY_NAMES.items()
    }


IDEOLOGY = Name("Ideology", _ideologies)
CELL = Name("cell", lambda rules: rules.name.cells)
CARD = Name("card", lambda rules: rules.name.cards)
PLACE = Name("star", lambda rules: rules.name.waypoints)
TOPIC = Name("question", words(*SUBJECTS))
EXPLAINED = Name(
    "card, Task, Cyborg or term",
    lambda rules: (
        rules.name.cards | rules.name.tasks | rules.name.data | rules.name.cyborgs | TERM_NAMES
    ),
)


class Answer(Name):
    """Reads only the answers that fit the question before it, so that `red` has one meaning."""

    def __init__(self) -> None:
        super().__init__("answer", lambda rules: every_answer(rules.name))
        self._by_topic = {topic: self._slot(topic, row) for topic, row in SUBJECTS.items()}

    @staticmethod
    def _slot(topic: str, subject: Subject) -> Name:
        return Name(f"choice of {topic}", lambda rules: subject.answers(rules.name))

    def read(self, reading: Reading, start: int) -> Iterator[Found]:
        after_verb = reading.span(0).index("choose") + 1
        for topic in reading.lexicon.of(TOPIC).find(reading.span(after_verb, after_verb + 1))[0]:
            yield from self._by_topic[topic].read(reading, start)
