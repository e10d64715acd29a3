"""What a player must do now, in a sentence or two."""

from gameengine.core.words import join_with
from gameengine.games.high_frontier.variants.starship.aboard import Aboard
from gameengine.games.high_frontier.variants.starship.exoplanets import stars_to_search
from gameengine.games.high_frontier.variants.starship.state import (
    FLYING,
)


def prompt(at: Aboard) -> str:
    ship = at.ship
    if at.public.council.offer:
        drawn = [
            f"{at.name(face)} ({at.cards.colour(face)}, mass {at.face(face).mass})"
            for face in at.public.council.offer
        ]
        return f"`choose` {join_with(drawn, 'or')}."
    if ship.stage == FLYING:
        return "Give your passengers their operations, then send `end`, or `cruise` for many turns."
    if stars_to_search(at):
        return "Choose a `faction` if you like, and `search` for a habitable planet."
    if len(at.seats) > 1:
        return "You may `buy` one card. Then send `end`."
    verbs = ["`buy`"] * bool(ship.outfit.buys and at.player.water)
    verbs += ["`pick`"] * bool(ship.outfit.picks) + ["`board`"] * bool(ship.outfit.depot)
    text = f"Fit out your ship with {join_with([*verbs, '`post`'])}, then `launch`."
    if ship.outfit.depot:
        return f"{text} What is not aboard then stays behind."
    if not ship.outfit.buys or not at.player.water:
        return text
    fuel = " The rest becomes fuel." * (not ship.beehive)
    return f"{text} A card or a Bernal costs 1 WT.{fuel}"
