"""The futures in the report, and in answer to `futures`."""

from dataclasses import dataclass
from typing import Annotated

from gameengine.core.orders import Answer, Query, order
from gameengine.core.prose import bullets, code
from gameengine.core.seats import who
from gameengine.core.words import join_with
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.components.model import Face
from gameengine.games.high_frontier.context import Context, View
from gameengine.games.high_frontier.modules.endgame.progress import (
    FUTURE,
    Standing,
    futures_of,
    in_words,
    standing,
)
from gameengine.games.high_frontier.modules.endgame.quest import ENDGAME, Kind, Need
from gameengine.games.high_frontier.modules.endgame.stars import (
    free_stars,
    future_name,
    star_values,
)
from gameengine.games.high_frontier.report.card_text import MORE_FIGURES
from gameengine.games.high_frontier.sites import site_names
from gameengine.games.high_frontier.stacks import place_name

_NEEDS_IN_A_REPORT = 3
_PLACES_NAMED = 12


@MORE_FIGURES.on(ENDGAME)
def name_the_future(context: Context, seat: int, figures: list[str], face: Face) -> list[str]:
    if face.future:
        return [*figures, f"future {face.future}"]
    hidden = face_of(context, face.reverse).future
    return figures + [f"future {hidden} once promoted"] * bool(hidden)


def section(view: View) -> str:
    lines = [_stars(view)]
    for face, impact in view.public.endgame.impacts.items():
        comet, name = place_name(view, impact.comet), future_name(view, face)
        lines.append(f"**{name}:** {who(impact.seat)} has aimed {comet}, for year {impact.year}.")
    if destroyed := view.public.endgame.destroyed:
        lines.append(f"Destroyed: {site_names(view, destroyed)}.")
    if view.seat is not None and not view.public.over:
        lines += [_brief(each) for each in futures_of(view, view.me) if not each.barred]
    return f"### Futures\n\n{bullets(lines)}"


@order("futures|future [{future}]", example="future SETI")
@dataclass(frozen=True)
class Futures(Query):
    """Lists all that each future on your cards needs, and what you have of it. Name a future to ask
    about any other."""

    future: Annotated[str, FUTURE] = ""

    def answer(self, view: View) -> Answer:
        mine = [standing(view, view.me, self.future)] if self.future else futures_of(view, view.me)
        none = "None of your cards has a future. `card <name>` shows a card's purple side."
        return Answer("\n\n".join([*map(_in_full, mine)] or [none]))


def _stars(view: View) -> str:
    taken = [
        f"{vp} VP busted"
        if star.owner is None
        else f"{vp} VP to {who(star.owner)} for {future_name(view, star.future)}"
        for star, vp in zip(view.public.endgame.stars, star_values(view), strict=False)
    ]
    free = join_with([*map(str, free_stars(view))])
    return f"Stars: {'; '.join([*taken, *[f'{free} VP free'] * bool(free)])}."


def _brief(standing: Standing) -> str:
    name, lacking = standing.card.future, standing.lacking
    if not lacking:
        return f"**{name} is ready.** {_how(standing)}"
    later = len(lacking) - _NEEDS_IN_A_REPORT
    more = f"; and {later} more (ask {code(f'future {name}')})" * (later > 0)
    return f"{name} needs {in_words(lacking[:_NEEDS_IN_A_REPORT])}{more}."


def _in_full(standing: Standing) -> str:
    view, card = standing.quest.view, standing.card
    front = face_of(view, card.reverse).name
    head = f"**{card.future}**, on {card.name}, the purple side of {front}."
    lines = [_need(view, need) for need in standing.needs]
    how = f"It is closed: {standing.barred}." if standing.barred else _how(standing)
    return f"{head} {how}\n\n{bullets(lines)}"


def _need(view: View, need: Need) -> str:
    if need.met:
        return f"Done: {need.text}."
    names = [place_name(view, space) for space in need.places]
    is_short = 1 < len(names) <= _PLACES_NAMED or (need.kind is Kind.PROMOTE and bool(names))
    places = f" ({join_with(names, 'or')})" * is_short
    return f"**To do:** {need.text}{places}."


def _how(standing: Standing) -> str:
    if not standing.order:
        return "It is scored by itself, once all is done."
    odds = f", which succeeds {float(standing.chance):.0%} of the time" * (standing.chance < 1)
    return f"It takes {code(standing.order)}{odds}."
