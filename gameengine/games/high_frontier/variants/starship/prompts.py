"""What a player must do now, in a sentence or two."""

from gameengine.core.words import join_with
from gameengine.games.high_frontier.components.model import CREW
from gameengine.games.high_frontier.variants.starship.aboard import Aboard
from gameengine.games.high_frontier.variants.starship.births import has_lander
from gameengine.games.high_frontier.variants.starship.chart import HABITABLE
from gameengine.games.high_frontier.variants.starship.exoplanets import stars_to_search
from gameengine.games.high_frontier.variants.starship.exploration import chance_of
from gameengine.games.high_frontier.variants.starship.professions import SPACEWALKER, suited
from gameengine.games.high_frontier.variants.starship.state import (
    FLYING,
)


def prompt(at: Aboard) -> str:
    if at.public.council.offer:
        drawn = [
            f"{at.name(face)} ({at.cards.colour(face)}, mass {at.face(face).mass})"
            for face in at.public.council.offer
        ]
        return f"`choose` {join_with(drawn, 'or')}."
    return _under_way(at) if at.ship.stage == FLYING else _fitting_out(at)


def _under_way(at: Aboard) -> str:
    text = "Give your passengers their operations, then send `end`, or `cruise` for many turns."
    site = at.helm.space
    is_free = site in at.chart.stars and not at.is_taken(site)
    if at.helm.step or not is_free or not chance_of(at, site, HABITABLE):
        return text
    stop = f"The ship has stopped at {at.chart.place(site)}"
    if not at.is_explored(site):
        return f"{stop}, which an alert scientist or spacewalker can `explore`. {text}"
    if has_lander(at):
        return f"{stop}, and `colonize` lands everybody safely. {text}"
    able = [p for p in at.passengers if SPACEWALKER in suited(at, p.face) and len(p.jobs) < 2]
    advice = "".join(f" First try `school {at.name(p)} as spacewalker`." for p in able[:1])
    return (
        f"{stop}, and you can `colonize`. **With no alert spacewalker, everybody must bail out, "
        f"and may die.**{advice} {text}"
    )


def _fitting_out(at: Aboard) -> str:
    ship, outfit = at.ship, at.ship.outfit
    if stars_to_search(at):
        return "Choose a `faction` if you like, and `search` for a habitable planet."
    if len(at.seats) > 1:
        return "You may `buy` one card. Then send `end`."
    can_buy = outfit.buys and at.player.water
    steps = {"search": outfit.surveys, "buy": can_buy, "pick": outfit.picks, "board": outfit.depot}
    verbs = [f"`{verb}`" for verb, is_open in steps.items() if is_open]
    parts = [f"Fit out your ship with {join_with([*verbs, '`post`'])}, then `launch`."]
    parts += ["What is not aboard then stays behind."] * bool(outfit.depot)
    if can_buy:
        parts += ["A card or a Bernal costs 1 WT.", "The rest becomes fuel." * (not ship.beehive)]
    if (crew := at.find(CREW)) and len(crew.jobs) == 1:
        parts.append("Your crew may take any two professions: `post crew as pilot and network`.")
    return " ".join(filter(None, parts))
