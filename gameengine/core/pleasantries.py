"""What people write around their orders. In a game with many names, it can look like one."""

import re

from gameengine.core.words import words_of

_OPENINGS = """
    hi / hello / hey / hiya / dear / greetings / good / morning / evening / afternoon / hallo /
    hej / hola / salut / bonjour / ciao / thanks / thank you / cheers / best / regards /
    kind regards / all the best / yours / love / sorry / oops / nice / great / well played /
    well done / gg / bye / see you / talk soon / have / hope / happy / merry / enjoy /
    take care / take it easy / take your time / stay safe / stay well / stay warm / let me /
    let s / let us / keep up / keep well / keep in touch / hold on / your turn"""
_PLEASANTRY = re.compile(rf"(?:{'|'.join(each.strip() for each in _OPENINGS.split('/'))})(?: |$)")


def is_pleasantry(line: str) -> bool:
    """One that has a number in it may be an order after all, as in "hi, dock 4 solar"."""
    words = " ".join(words_of(line))
    return bool(_PLEASANTRY.match(words)) and not any(map(str.isdecimal, words.split()))
