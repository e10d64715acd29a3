"""Checks a record: its chain, every roll and shuffle, and that the rules give the same game."""

from dataclasses import dataclass, field

from gameengine.core.dice import Dice, commitment, drawn_value
from gameengine.core.events import Entry
from gameengine.core.game import Game
from gameengine.core.match import Match
from gameengine.core.records import Record, StepBody, chain_hash, chain_root, read_step
from gameengine.core.refusals import Refusal
from gameengine.core.ruleset import AnyRuleset


@dataclass
class Verdict:
    replayed: int = 0
    draws: int = 0
    # Steps played under another version of the rules: their chain and dice are still checked.
    not_replayed: list[int] = field(default_factory=list)
    differences: list[str] = field(default_factory=list)


def verify(record: Record, game: Game) -> Verdict:
    return _Verification(record, game).run()


class _Verification:
    def __init__(self, record: Record, game: Game) -> None:
        self.record, self.game = record, game
        self.rules: AnyRuleset = game.ruleset(len(record.players), record.options, record.packs)
        self.seeds = {commitment(seed): seed for seed in record.seeds}
        self.counters: dict[tuple[str, str], int] = {}
        self.verdict = Verdict()

    def run(self) -> Verdict:
        record = self.record
        digests = {slot: pack.digest() for slot, pack in record.packs.items()}
        previous = chain_root(record.game, len(record.players), record.options, digests)
        before: Match | None = None
        for number, link in enumerate(record.steps):
            step = read_step(link.body)
            if step.number != number or chain_hash(previous, link.body, link.snapshot) != link.hash:
                self._differs(number, "its hash does not follow from the step before it")
            seed = self.seeds.get(step.commitment)
            if seed is None:
                self._differs(number, "no published seed has the hash that was promised")
                return self.verdict
            self._check_draws(step, seed)
            after = Match.load(self.rules, bytes(link.snapshot), seed)
            if step.rules_version == self.game.rules_version:
                self._replay(step, before, after)
            else:
                self.verdict.not_replayed.append(number)
            previous, before = link.hash, after
        self._check_ending(before)
        return self.verdict

    def _check_draws(self, step: StepBody, seed: str) -> None:
        for draw in step.draws:
            self.verdict.draws += 1
            if draw.counter != self.counters.get((seed, draw.purpose), 0):
                self._differs(step.number, f"a draw for {draw.purpose} was skipped or repeated")
            if draw.value != drawn_value(seed, draw.purpose, draw.counter, draw.sides):
                self._differs(step.number, f"a draw for {draw.purpose} is not what the seed gives")
            self.counters[seed, draw.purpose] = draw.counter + 1

    def _replay(self, step: StepBody, match: Match | None, recorded: Match) -> None:
        self.verdict.replayed += 1
        if match is None:
            match, first = Match.begin(self.rules, recorded.players, Dice(recorded.dice.seed))
            entries = [first]
        else:
            try:
                entries = [self._play(match, entry) for entry in step.entries]
            except Refusal as refusal:
                self._differs(step.number, f"the rules refuse an order: {refusal}")
                return
        if list(map(_facts, entries)) != list(map(_facts, step.entries)):
            self._differs(step.number, "the rules give other events")
        if match.dice.draws != step.draws:
            self._differs(step.number, "the rules make other draws")
        if match.state != recorded.state or match.dice.counters != recorded.dice.counters:
            self._differs(step.number, "the rules give another position")

    def _play(self, match: Match, entry: Entry) -> Entry:
        if entry.seat is None or not 0 <= entry.seat < match.players:
            raise Refusal("It comes from no seat.")
        return match.apply(entry.seat, match.read(entry.order)).entry

    def _check_ending(self, match: Match | None) -> None:
        last = len(self.record.steps) - 1
        if match is None:
            self.verdict.differences.append("The record has no steps.")
        elif match.pending() and not self.record.ended_early:
            self._differs(last, "the game is not over")
        elif last not in self.verdict.not_replayed:
            result = self.rules.result(match.view(None))
            if (result.ranks, result.scores) != (self.record.ranks, self.record.scores):
                self._differs(last, "the rules give another result")

    def _differs(self, number: int, what: str) -> None:
        self.verdict.differences.append(f"Step {number}: {what}.")


def _facts(entry: Entry) -> list[object]:
    return [(event.kind, event.to, event.facts) for event in entry.events]
