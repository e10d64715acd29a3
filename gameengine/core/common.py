"""The lines that every game has. Each game defines its own `end`."""

from dataclasses import dataclass
from typing import Annotated

from gameengine.core.orders import Line, Request, order
from gameengine.core.slots import Flag, Number, Player, Text


@order("undo [{everything}]", example="undo")
@dataclass(frozen=True)
class Undo(Line):
    """Takes back your last order, or all of them, as far as the last roll, draw or `end`."""

    everything: Annotated[bool, Flag("all")] = False


@order("check", example="check")
@dataclass(frozen=True)
class Check(Line):
    """Tries the whole message and applies nothing. It stops at the first roll, with the odds."""


@order("auto", example="auto")
@dataclass(frozen=True)
class Auto(Line):
    """Lets the bot answer your open decisions, to the end of this turn."""


@order("status", example="status")
@dataclass(frozen=True)
class Status(Line):
    """Sends you a fresh report."""


@order("options", example="options")
@dataclass(frozen=True)
class Options(Line):
    """Lists every order that you could send now."""


@order("help [{subject}]", example="help undo")
@dataclass(frozen=True)
class Help(Line):
    """Lists all orders, or explains one."""

    subject: Annotated[str, Text("order")] = ""


@order("cancel {number}", "cancel standing order {number}", example="cancel 2")
@dataclass(frozen=True)
class CancelStandingOrder(Line):
    """Drops the standing order with this number."""

    number: Annotated[int, Number(least=1, most=99999)]


@order("cancel plan|plans [{everything}]", "cancel {everything}", example="cancel plan")
@dataclass(frozen=True)
class CancelPlan(Line):
    """Drops your planned turns and waiting lines. `cancel all` drops standing orders too."""

    everything: Annotated[bool, Flag("all")] = False


@order("say {text}", example='say "nice move"')
@dataclass(frozen=True)
class Say(Request):
    """Speaks to the table. The others read it in their next report."""

    text: Annotated[str, Text()]


@order("tell {seat} {text}", example='tell @2 "deal?"')
@dataclass(frozen=True)
class Tell(Request):
    """Sends one player a private message, at once."""

    seat: Annotated[int, Player()]
    text: Annotated[str, Text()]


@order("note {text}", example='note "save ore"')
@dataclass(frozen=True)
class Note(Request):
    """Writes a private note, which your reports repeat. `note clear` drops your notes."""

    text: Annotated[str, Text()]


@order("resign", example="resign")
@dataclass(frozen=True)
class Resign(Request):
    """Leaves the game, once you confirm it. A bot plays your seat on."""


COMMON_LINES: tuple[type[Line], ...] = (
    Undo,
    Check,
    Auto,
    Status,
    Options,
    Help,
    CancelStandingOrder,
    CancelPlan,
    Say,
    Tell,
    Note,
    Resign,
)
