"""The ways in which the engine says no. Each reason is markdown, written for a player."""


class Refusal(Exception):  # noqa: N818 - it is an answer, not a fault
    """A readable order that the rules do not allow now."""

    def __init__(self, reason: str, rule: str = "") -> None:
        self.reason = reason
        self.rule = rule

    def __str__(self) -> str:
        if not self.rule:
            return self.reason
        lead, gap, rest = self.reason.partition("\n\n")
        return f"{lead} (Rule: {self.rule}){gap}{rest}".rstrip()

    @property
    def lists_orders(self) -> bool:
        """Whether a list of what would work follows its first paragraph."""
        return "`" in self.reason.partition("\n\n")[2]


class Unreadable(Refusal):
    """A line that is no known order."""


class Ambiguous(Unreadable):
    """A line that could be more than one order."""


class LineRefused(Exception):  # noqa: N818
    """A refusal, with the line as the player typed it."""

    def __init__(self, typed: str, refusal: Refusal) -> None:
        super().__init__(f"{typed}: {refusal}")
        self.typed = typed
        self.refusal = refusal
