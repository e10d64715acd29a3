"""What reading a mail gives."""

from dataclasses import dataclass, field
from enum import StrEnum


class Kind(StrEnum):
    ORDERS = "orders"
    AUTO_REPLY = "auto-reply"
    BOUNCE = "bounce"
    EMPTY = "empty"
    AMBIGUOUS = "ambiguous"


@dataclass(frozen=True)
class Bounce:
    # Whether the address itself is dead. A full mailbox, a delay or a spam block is not.
    permanent: bool
    # An enhanced status code such as "5.1.1", or else an SMTP code such as "550", or "".
    status: str
    recipient: str
    detail: str


@dataclass(frozen=True)
class Reply:
    kind: Kind
    # All that the person wrote, greetings included. Empty unless the kind is ORDERS or EMPTY.
    lines: list[str] = field(default_factory=list)
    orders: list[str] = field(default_factory=list)
    # For AMBIGUOUS: what the player should do, in plain text.
    why: str = ""
    bounce: Bounce | None = None


class Unclear(Exception):  # noqa: N818
    """A careful person could not tell which orders are meant. The text is for the player."""
