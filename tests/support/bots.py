"""Lets a game's own bot play a seat of a staged position."""

import random


def message(chair):
    view = chair.view()
    return view.rules.bot(view, random.Random(0))


def play(chair):
    """Sends the bot's message, which the rules must accept, and gives its lines."""
    lines = message(chair)
    reply = chair.send("\n".join(lines))
    assert reply.accepted, lines
    return lines
