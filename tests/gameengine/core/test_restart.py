import msgspec
import pytest

from gameengine.core.dice import Dice
from gameengine.core.match import Match
from gameengine.core.records import Record, chain_root, read_step, seal
from gameengine.core.refusals import Refusal
from gameengine.core.restart import line_of_play, restart
from gameengine.core.table import Table
from gameengine.core.usage import count_uses
from gameengine.core.verify import verify
from tests.support import bazaar

RULES = bazaar.GAME.ruleset(2)


class History:
    def __init__(self):
        self.seeds, self.links = ["first"], []
        self.match, opening = Match.begin(RULES, 2, Dice("first"))
        self.seal([opening])

    def seal(self, entries):
        previous = self.links[-1].hash if self.links else chain_root("bazaar", 2, {}, {})
        self.links.append(seal(self.match, entries, len(self.links), 1, previous))

    def send(self, *lines):
        table = Table(self.match)
        assert table.receive(0, list(lines)).applied
        self.seal(table.entries)

    def restart(self, number, seed, meddle=lambda match: None):
        self.seeds.append(seed)
        self.match, entry = restart(RULES, bytes(self.links[number].snapshot), number, seed)
        meddle(self.match)
        self.seal([entry])

    def differences(self):
        result = RULES.result(self.match.view(None))
        record = Record(
            game="bazaar",
            players=["Ada", "Ben"],
            options={},
            seeds=self.seeds,
            seed_was_chosen=False,
            ranks=result.ranks,
            scores=result.scores,
            ended_early="A test.",
            packs={},
            steps=self.links,
        )
        return verify(record, bazaar.GAME).differences


def test_a_rollback_deletes_nothing_and_verifies():
    history = History()
    history.send("work")
    history.send("cross desert", "roll")
    history.restart(1, "second")
    assert history.match.state.public.coins == [4, 3]
    with pytest.raises(Refusal, match="nothing to take back"):
        history.match.apply(0, history.match.read("undo"))
    history.send("cross desert", "roll")

    assert history.differences() == []
    steps = [read_step(link.body) for link in history.links]
    assert [step.number for step in line_of_play(steps)] == [0, 1, 3, 4]


def test_the_deck_after_a_restart_depends_on_the_new_seed():
    snapshot = bytes(History().links[0].snapshot)
    decks = {tuple(restart(RULES, snapshot, 0, str(n))[0].state.hidden.wares) for n in range(200)}
    assert len(decks) == 24


def test_a_restart_cannot_stack_the_deck_or_keep_a_known_seed():
    stacked, reused, swapped = History(), History(), History()
    stacked.restart(0, "second", lambda match: match.state.hidden.wares.reverse())
    reused.restart(0, "first")
    swapped.seeds.append("second")
    swapped.match.dice.seed = "second"
    swapped.send("work")
    assert stacked.differences() == ["Step 1: the rules give another position."]
    assert "a seed that has been used" in reused.differences()[0]
    assert swapped.differences() == ["Step 1: the seed changes without a restart."]


def test_a_use_is_a_public_event_that_names_a_seat_and_a_thing():
    _, entry = Match.begin(RULES, 2, Dice("first"))
    event = restart(RULES, bytes(History().links[0].snapshot), 0, "second")[1].events[0]
    entry.events = [
        msgspec.structs.replace(event, to=to, facts=facts)
        for to, facts in [
            (None, {"seat": 1, "ware": "silk"}),
            (None, {"seat": 1, "wares": ["silk", "tea"], "coins": 2}),
            (None, {"ware": "salt"}),
            ((0,), {"seat": 0, "ware": "salt"}),
        ]
    ]
    assert count_uses(RULES, [entry]) == {("ware", "Red Silk", 1): 2, ("ware", "Thé Vert", 1): 1}
