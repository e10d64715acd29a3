"""Reads what follows `new game`: "alien frontiers with ben@example.org, 2 bots, private"."""

import re
from dataclasses import dataclass, field

from gameengine.core.game import installed_games
from gameengine.core.vocabulary import Vocabulary
from gameengine.core.words import join_with, words_of
from pbem.problems import Problem

_FILLER = {"with", "and", "against", "of", "a", "an", "seat", "seats"}
_SEATS = {"bot": "bot", "bots": "bot", "open": "open"}
_AFTER = re.compile(
    r"after\s+(?:game\s+)?#?(\d{1,9})\b[\s,]*(?:([a-z0-9-]+)(?![\w-]|\s*=))?(.*)", re.IGNORECASE
)
_LINK_ADDED_BY_A_CLIENT = re.compile(r"[<(\[]mailto:\S*?[>)\]]")


@dataclass
class Wish:
    kind: str = ""
    others: list[str] = field(default_factory=list)
    options: dict[str, str] = field(default_factory=dict)
    # For the next part of a campaign: the finished game, and which of its hand-overs.
    after: int | None = None
    handover: str = ""


def without_links(text: str) -> str:
    return _LINK_ADDED_BY_A_CLIENT.sub(" ", text).strip(" .")


def read_wish(text: str) -> Wish:
    wish, title, times = Wish(), [], 1
    if found := _AFTER.match(text.strip()):
        wish.after, wish.handover, text = int(found[1]), (found[2] or "").lower(), found[3]
    for token in re.sub(r"\s*=\s*", "=", without_links(text)).split():
        name, is_option, value = token.strip(",;").partition("=")
        if is_option and "@" not in value:
            wish.options[name] = value
            continue
        for word in filter(None, re.split("[,;]", token.lower())):
            if "@" in word:
                wish.others.append(word)
            elif word in _SEATS:
                wish.others += [_SEATS[word]] * times
                times = 1
            elif word.isdecimal() and len(word) == 1:
                times = int(word)
            elif word == "private":
                wish.options["private"] = "on"
            elif word not in _FILLER:
                title.append(word)
    if wish.after is None:
        wish.kind = _game_called(" ".join(title))
    elif title or wish.others:
        raise Problem("A campaign keeps its players, so only options such as turn-time=2d follow.")
    return wish


def _game_called(title: str) -> str:
    titles = {game.id: game.title for game in installed_games().values()}
    found = Vocabulary(titles).find(words_of(title))[0] if words_of(title) else []
    if len(found) != 1:
        opening = f"I cannot read {title!r} as one game." if title else "Say which game."
        first = next(iter(titles.values())).lower()
        raise Problem(
            f"{opening} This site has {join_with(list(titles.values()))}. "
            f"For example: new game {first} with ben@example.org, bot"
        )
    return found[0]
