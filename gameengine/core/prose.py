"""Puts words that a player chose into markdown, where they must stay text."""

import re
from collections.abc import Iterable

_MARKUP = re.compile(r"[\\`*\[\]|]|(?<!\w)_|_(?!\w)|^[#>+\-~=]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")
_ENTITY = re.compile(r"&(?=#?\w+;)")


def escape(text: str) -> str:
    flat = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return _ENTITY.sub("&amp;", _LIST_NUMBER.sub(r"\1\\\2", flat)).replace("<", "&lt;")


def code(text: str) -> str:
    return "`" + " ".join(text.replace("`", "'").split()) + "`"


def code_block(lines: list[str]) -> str:
    return "\n".join(["```", *(line.replace("`", "'") for line in lines), "```"])


def bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)
