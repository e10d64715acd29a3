"""What a player has told the server to do later. It is private, and outside the game's record."""

import msgspec

from gameengine.core.decisions import Decision
from gameengine.core.events import Author
from gameengine.core.words import count

# The answer of a standing order that wants the question put to the player.
ASK = "ask"


class Queued(msgspec.Struct, frozen=True, tag="order", omit_defaults=True):
    order: str
    typed: str
    by: Author = Author.PLAYER
    why: str = ""


class Fallback(msgspec.Struct, frozen=True, tag="if failed", omit_defaults=True):
    """An `if failed:` line. After a setback above it, it takes the place of the other lines."""

    lines: tuple[Queued, ...]
    # Whether it ends with `continue`, so that the other lines follow after all.
    continues: bool = False

    @property
    def order(self) -> str:
        orders = [line.order for line in self.lines] + ["continue"] * self.continues
        return "if failed: " + "; ".join(orders)


ScriptLine = Queued | Fallback


class Script(msgspec.Struct):
    """The lines of a message that have not run yet."""

    lines: list[ScriptLine]
    windows: tuple[str, ...]

    @property
    def next(self) -> Queued | None:
        return next((line for line in self.lines if isinstance(line, Queued)), None)

    def advance(self) -> None:
        """Drops the next order, and the fallbacks that were not needed before it."""
        while isinstance(self.lines.pop(0), Fallback):
            pass

    def fall_back(self) -> bool:
        fallback = next((line for line in self.lines if isinstance(line, Fallback)), None)
        if fallback is None:
            return False
        rest = self.lines if fallback.continues else []
        self.lines = [*fallback.lines, *rest]
        if fallback.continues and fallback.lines and rest[0] is fallback:
            self.lines.remove(fallback)
        return True


class StandingOrder(msgspec.Struct, omit_defaults=True):
    kind: str
    answer: str
    subject: str = ""
    subject_name: str = ""
    once: bool = False
    rounds: int = 0
    number: int = 0
    last_round: int = 0

    @property
    def text(self) -> str:
        subject = f" of {self.subject_name}" if self.subject else ""
        return f"when {self.kind}{subject}: {self.answer}"

    def expiry(self, round_name: str) -> str:
        limits = ["once"] * self.once
        if self.rounds:
            limits.append(f"to the end of {round_name.lower()} {self.last_round}")
        return ", ".join(limits) or "until you cancel it"


class Desk(msgspec.Struct, omit_defaults=True):
    script: Script | None = None
    standing: list[StandingOrder] = []
    plan: list[list[ScriptLine]] = []
    # The last turn that the player has written about, or that a plan has played.
    known_turn: int = 0
    numbered: int = 0

    def copy(self) -> "Desk":
        return msgspec.json.decode(msgspec.json.encode(self), type=Desk)

    def stand(self, order: StandingOrder, current_round: int) -> StandingOrder:
        self.numbered += 1
        last_round = current_round + order.rounds if order.rounds else 0
        placed = msgspec.structs.replace(order, number=self.numbered, last_round=last_round)
        same = (order.kind, order.subject)
        self.standing = [old for old in self.standing if (old.kind, old.subject) != same]
        self.standing.append(placed)
        return placed

    def expire(self, current_round: int) -> list[StandingOrder]:
        expired = [o for o in self.standing if o.rounds and o.last_round < current_round]
        self.standing = [order for order in self.standing if order not in expired]
        return expired

    def standing_for(self, decision: Decision) -> StandingOrder | None:
        """The standing order that names the decision most closely."""
        by_subject = {o.subject: o for o in self.standing if o.kind == decision.kind}
        return next((by_subject[s] for s in (*decision.subjects, "") if s in by_subject), None)

    def drop_plan(self) -> str:
        dropped, self.plan = count(len(self.plan), "planned turn"), []
        return dropped
