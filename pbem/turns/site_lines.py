"""The lines that the site adds to every game's own. Docstrings are their help."""

from dataclasses import dataclass
from typing import Annotated

from gameengine.core.orders import Line, Request, order
from gameengine.core.slots import Name, Number, Text

_GAME = Number("game", least=1, most=999_999_999)
_DAYS = Number("days", least=1, most=60)


class Errand(Request):
    """A line about the sender's account, which works without a game."""


class Listing(Errand):
    """An errand that changes nothing."""


@order("games", example="games")
@dataclass(frozen=True)
class ListGames(Listing):
    """Lists your games, and those that you could join."""


@order("new game [{details}]", example="new game alien frontiers with ben@example.org, bot")
@dataclass(frozen=True)
class NewGame(Errand):
    """Starts a game. Name it, then the others (addresses, `bot` or `open`), then `option=value`."""

    details: Annotated[str, Text("game with players")] = ""


@order("join [game] {game}", example="join 12")
@dataclass(frozen=True)
class Join(Errand):
    """Takes a free seat in a game."""

    game: Annotated[int, _GAME]


@order("invite {details}", example="invite cleo@example.org to 12")
@dataclass(frozen=True)
class Invite(Errand):
    """Offers a free seat to an address, or gives it to a `bot` before the game has begun."""

    details: Annotated[str, Text("address to game")]


@order("cancel game {game}", example="cancel game 12")
@dataclass(frozen=True)
class CallOff(Errand):
    """Calls off a game of yours that has not begun."""

    game: Annotated[int, _GAME]


@order("leagues", example="leagues")
@dataclass(frozen=True)
class ListLeagues(Listing):
    """Lists the leagues."""


@order("join league {league}", example="join league spring-cup")
@dataclass(frozen=True)
class JoinLeague(Errand):
    """Signs you up for a league, and confirms that you will play its coming season."""

    league: Annotated[str, Text("league")]


@order("leave league {league}", example="leave league spring-cup")
@dataclass(frozen=True)
class LeaveLeague(Errand):
    """Takes you off a league's list. Your games go on, and you get no new ones."""

    league: Annotated[str, Text("league")]


@order("vacation [for] {days} days|day", example="vacation 7 days")
@dataclass(frozen=True)
class TakeVacation(Errand):
    """Stops your clocks in every game, from now."""

    days: Annotated[int, Number("days", least=1, most=365)]


@order("vacation off|over", example="vacation off")
@dataclass(frozen=True)
class EndVacation(Errand):
    """Ends your vacation. Days that you have not used go back to your allowance."""


@order("set name {name}", example="set name Ada")
@dataclass(frozen=True)
class SetName(Errand):
    """Changes what other players call you."""

    name: Annotated[str, Text("name")]


@order("set time zone {zone}", "set timezone {zone}", example="set time zone Europe/Berlin")
@dataclass(frozen=True)
class SetTimeZone(Errand):
    """Sets the zone in which your deadlines are shown."""

    zone: Annotated[str, Text("zone")]


@order("add address {email}", example="add address ada@work.example")
@dataclass(frozen=True)
class AddAddress(Errand):
    """Lets you send orders from another address, once you confirm it from there."""

    email: Annotated[str, Text("address")]


@order("set address {email}", example="set address ada@work.example")
@dataclass(frozen=True)
class SetAddress(Errand):
    """Chooses which of your addresses gets your reports."""

    email: Annotated[str, Text("address")]


@order("remove address {email}", example="remove address ada@work.example")
@dataclass(frozen=True)
class RemoveAddress(Errand):
    """Forgets one of your addresses."""

    email: Annotated[str, Text("address")]


@order("stop|unsubscribe [mail]", example="stop")
@dataclass(frozen=True)
class StopMail(Errand):
    """Stops all mail but answers to your own. Your games and their clocks go on."""


@order("resume mail", example="resume mail")
@dataclass(frozen=True)
class ResumeMail(Errand):
    """Starts your mail again after `stop`."""


@order("confirm [resign]", example="confirm")
@dataclass(frozen=True)
class Confirm(Request):
    """Says yes to what the mail that you are answering asked."""


@order("vote [to] {kind} [for|by] {days} days|day", example="vote pause 7 days")
@dataclass(frozen=True)
class MoveForTime(Request):
    """Asks the table to stop all clocks for a while, or to extend those that are running."""

    kind: Annotated[str, Name("motion", {"pause": "pause", "extend": "extend"})]
    days: Annotated[int, _DAYS]


@order("vote [to] {kind}", example="vote end")
@dataclass(frozen=True)
class Move(Request):
    """Asks the table to end a pause, or to end the game as it stands. Ending needs everyone."""

    kind: Annotated[str, Name("motion", {"resume": "resume", "end": "end"})]


@order("vote {side}", example="vote yes")
@dataclass(frozen=True)
class Vote(Request):
    """Answers the table's open vote."""

    side: Annotated[str, Name("vote", {"yes": "yes", "no": "no"})]


@order("moderator {text}", example='moderator "I think that rule went wrong"')
@dataclass(frozen=True)
class CallModerator(Request):
    """Writes to the league's moderators, or to the host if the game is in no league."""

    text: Annotated[str, Text()]


ERRANDS: tuple[type[Line], ...] = (
    ListGames,
    NewGame,
    Join,
    Invite,
    CallOff,
    ListLeagues,
    JoinLeague,
    LeaveLeague,
    TakeVacation,
    EndVacation,
    SetName,
    SetTimeZone,
    AddAddress,
    SetAddress,
    RemoveAddress,
    StopMail,
    ResumeMail,
)
SITE_LINES: tuple[type[Line], ...] = (Confirm, CallModerator, MoveForTime, Move, Vote, *ERRANDS)
