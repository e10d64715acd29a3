"""Checks a record: its chain, every roll and shuffle, and that the rules give the same game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from gameengine.core.dice import Dice, commitment, drawn_value
from gameengine.core.events import Entry
from gameengine.core.game import Game
from gameengine.core.match import Match
from gameengine.core.records import Record, StepBody, chain_hash, chain_root, read_step
from gameengine.core.refusals import Refusal
from gameengine.core.restart import restart, restarted_from
from gameengine.core.ruleset import AnyRuleset


@dataclass
class Verdict:
    replayed: int = 0
    draws: int = 0
    # Steps played under another version of the rules: their chain and dice are still checked.
    not_replayed: list[int] = field(default_factory=list)
    differences: list[str] = field(default_factory=list)

    def differs(self, number: int, what: str) -> None:
        self.differences.append(f"Step {number}: {what}.")


def verify(record: Record, game: Game) -> Verdict:
    return _Verification(record, game).run()


def verify_dice(steps: Iterable[StepBody], seeds: Sequence[str]) -> Verdict:
    """Checks the draws alone, which needs no rules."""
    check = _DiceCheck(seeds)
    for step in steps:
        if check.seed_of(step) is None:
            break
    return check.verdict


class _DiceCheck:
    def __init__(self, seeds: Sequence[str]) -> None:
        self.seeds = {commitment(seed): seed for seed in seeds}
        self.used: list[str] = []
        self.counters: dict[tuple[str, str], int] = {}
        self.verdict = Verdict()

    def seed_of(self, step: StepBody) -> str | None:
        """Checks the step's draws, and returns the seed that they came from."""
        differs, seed = self.verdict.differs, self.seeds.get(step.commitment)
        if seed is None:
            differs(step.number, "no published seed has the hash that was promised")
            return None
        if restarted_from(step) is not None and seed in self.used:
            differs(step.number, "play restarts with a seed that has been used")
        elif restarted_from(step) is None and self.used[-1:] not in ([], [seed]):
            differs(step.number, "the seed changes without a restart")
        self.used += [seed] * (self.used[-1:] != [seed])
        for draw in step.draws:
            self.verdict.draws += 1
            if draw.counter != self.counters.get((seed, draw.purpose), 0):
                differs(step.number, f"a draw for {draw.purpose} was skipped or repeated")
            if draw.sides < 1 or draw.value != drawn_value(
                seed, draw.purpose, draw.counter, draw.sides
            ):
                differs(step.number, f"a draw for {draw.purpose} is not what the seed gives")
            self.counters[seed, draw.purpose] = draw.counter + 1
        return seed


class _Verification:
    def __init__(self, record: Record, game: Game) -> None:
        self.record, self.game = record, game
        self.rules: AnyRuleset = game.ruleset(len(record.players), record.options, record.packs)
        self.dice = _DiceCheck(record.seeds)
        self.verdict = self.dice.verdict
        self._differs = self.verdict.differs

    def run(self) -> Verdict:
        record = self.record
        digests = {slot: pack.digest() for slot, pack in record.packs.items()}
        previous = chain_root(record.game, len(record.players), record.options, digests)
        before: Match | None = None
        for number, link in enumerate(record.steps):
            step = read_step(link.body)
            if step.number != number or chain_hash(previous, link.body, link.snapshot) != link.hash:
                self._differs(number, "its hash does not follow from the step before it")
            seed = self.dice.seed_of(step)
            if seed is None or step.number != number:
                return self.verdict
            after = Match.load(self.rules, bytes(link.snapshot), seed)
            if step.rules_version == self.game.rules_version:
                self._replay(step, before, after)
            else:
                self.verdict.not_replayed.append(number)
            previous, before = link.hash, after
        self._check_ending(before)
        return self.verdict

    def _replay(self, step: StepBody, match: Match | None, recorded: Match) -> None:
        self.verdict.replayed += 1
        seed, entries = recorded.dice.seed, []
        if match is None:
            match, first = Match.begin(self.rules, len(self.record.players), Dice(seed))
            entries.append(first)
        elif (origin := restarted_from(step)) is not None:
            snapshot = bytes(self.record.steps[origin].snapshot)
            match, first = restart(self.rules, snapshot, origin, seed)
            entries.append(first)
        try:
            entries += [self._play(match, entry) for entry in step.entries[len(entries) :]]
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
            ranks = result.ranks if self.record.ruling else self.record.ranks
            if (result.ranks, result.scores) != (ranks, self.record.scores):
                self._differs(last, "the rules give another result")


def _facts(entry: Entry) -> list[object]:
    return [(event.kind, event.to, event.facts) for event in entry.events]
