"""The future stars: who may still have one, and what they are worth (ref P1.3)."""

from gameengine.core.events import EVERYONE
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.modules.endgame.quest import ENDGAME, Future
from gameengine.games.high_frontier.modules.endgame.state import Star
from gameengine.games.high_frontier.points import AFTER_ORDER, CLAIM_DISKS, SCORE
from gameengine.games.high_frontier.sites import claims_of, count_disks, disks_of


def future_name(context: Context, face: str) -> str:
    return face_of(context, face).future


@Step
def star_values(context: Context) -> tuple[int, ...]:
    return context.rules.components.futures


@Step
def kind_of_future(context: Context, face: str) -> str:
    """A player scores one future of each kind."""
    return face_of(context, face).deck


def stars_of(context: Context, seat: int | None) -> dict[str, int]:
    """Each future that a seat has scored, with its VP."""
    stars = zip(context.public.endgame.stars, star_values(context), strict=False)
    return {star.future: vp for star, vp in stars if star.owner == seat}


def free_stars(context: Context) -> tuple[int, ...]:
    return star_values(context)[len(context.public.endgame.stars) :]


def busted_star(context: Context) -> int | None:
    """The place of the most valuable one."""
    stars = enumerate(context.public.endgame.stars)
    return next((place for place, star in stars if star.owner is None), None)


def why_barred(context: Context, seat: int, future: Future) -> str:
    if future.module and future.module not in context.rules.modules:
        return f"it needs the {future.module} module"
    kind = kind_of_future(context, future.face)
    for scored in stars_of(context, seat):
        if kind_of_future(context, scored) == kind:
            return f"you have scored {future_name(context, scored)}, and may score one of its kind"
    return "" if future.redeems or free_stars(context) else "no star is left"


def score(turn: Turn, seat: int, future: Future) -> None:
    stars, star = turn.public.endgame.stars, Star(future.face, seat)
    place = busted_star(turn) if future.redeems else None
    if place is None:
        stars.append(star)
    else:
        stars[place] = star
    vp = stars_of(turn, seat)[future.face]
    text = f"**{who(seat)} achieves the future {future_name(turn, future.face)}, for {vp} VP.**"
    turn.emit("future", text, to=EVERYONE, seat=seat, card=future.face, vp=vp)
    turn.reveal()
    count_disks(turn, seat)


def bust_a_star(turn: Turn, future: Future) -> None:
    if free := free_stars(turn):
        turn.public.endgame.stars.append(Star(future.face))
        turn.emit("star busted", f"The star of {free[0]} VP is busted.", to=EVERYONE, vp=free[0])


@CLAIM_DISKS.on(ENDGAME)
def keep_a_disk_on_each_star(context: Context, seat: int, disks: int) -> int:
    return disks - len(stars_of(context, seat))


@AFTER_ORDER.on(ENDGAME, rank=3)
def recount_disks(turn: Turn, seat: int) -> None:
    """A lost factory frees a disk that a star was waiting for."""
    if stars_of(turn, seat) and len(claims_of(turn, seat)) > disks_of(turn, seat):
        count_disks(turn, seat)


@SCORE.on(ENDGAME)
def count_stars(view: View, seat: int, points: dict[str, int]) -> dict[str, int]:
    return points | {future_name(view, face): vp for face, vp in stars_of(view, seat).items()}


def check_stars(view: View) -> None:
    state = view.public.endgame
    assert len(state.stars) <= len(star_values(view)), "too many stars"
    won = [(s.owner, kind_of_future(view, s.future)) for s in state.stars if s.owner is not None]
    assert len(won) == len(set(won)), "a player has two futures of one kind"
    assert set(state.destroyed) <= set(view.public.busted), "a destroyed site is open"
