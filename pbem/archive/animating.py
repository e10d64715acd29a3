"""Makes a finished game into one GIF. Anyone may ask, so the work is rationed and kept."""

import hashlib
import io
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone
from PIL import Image, ImageDraw

from gameengine.core.restart import line_of_play
from gameengine.drawing.png import to_png
from pbem.archive.jobs import OPEN, run_job
from pbem.archive.models import Animation
from pbem.archive.replay import Moment
from pbem.games.history import steps_after
from pbem.games.models import Game
from pbem.problems import Problem
from pbem.queueing import enqueue

MOST_FRAMES = 48
MOST_WAITING = 2
MOST_AN_HOUR = 20
_WIDTH = 720
_COLOURS = 96
_FRAME_MS, _LAST_FRAME_MS = 500, 4000
_PROGRESS_BAR = 6


def animation_of(game: Game) -> Animation | None:
    """None as well if it shows a name or an ending that has since changed."""
    return Animation.objects.defer("gif").filter(game=game, shows=_fingerprint(game)).first()


@transaction.atomic
def ask_for_animation(game: Game) -> None:
    last_hour = timezone.now() - timedelta(hours=1)
    known = animation_of(game)
    if known and (known.state != Animation.State.FAILED or known.asked_at > last_hour):
        return
    is_busy = Animation.objects.filter(state__in=OPEN).count() >= MOST_WAITING
    if is_busy or Animation.objects.filter(asked_at__gt=last_hour).count() >= MOST_AN_HOUR:
        raise Problem("Many animations have been asked for just now. Please try again later.")
    Animation.objects.filter(game=game).exclude(state__in=OPEN).delete()
    animation, _ = Animation.objects.get_or_create(
        game=game, defaults={"shows": _fingerprint(game)}
    )
    enqueue("animate", animation.pk)


def animate(animation_id: int) -> None:
    run_job(Animation.objects.filter(pk=animation_id), _draw)


def _fingerprint(game: Game) -> str:
    shown = (game.step, game.current_names().shown)
    return hashlib.sha256(repr(shown).encode()).hexdigest()


def _draw(animation: Animation) -> dict[str, Any]:
    shows, frames = _fingerprint(animation.game), list(_frames(animation.game))
    # With one palette for all, each frame stores only what has changed.
    palette = frames[-1].quantize(_COLOURS, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    output = io.BytesIO()
    durations = [_FRAME_MS] * len(rest) + [_LAST_FRAME_MS]
    first.save(output, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return {"gif": output.getvalue(), "shows": shows}


def _frames(game: Game) -> Iterator[Image.Image]:
    numbers = [step.number for step in line_of_play(steps_after(game, -1))]
    count, size = min(MOST_FRAMES, len(numbers)), None
    for index in range(count):
        share = index / max(1, count - 1)
        scene = Moment.of(game, numbers[round(share * (len(numbers) - 1))], None).pictures[0].scene
        width = min(_WIDTH, scene.width)
        size = size or (width, round(scene.height * width / scene.width))
        drawn = Image.open(io.BytesIO(to_png(scene))).convert("RGB")
        frame = Image.new("RGB", (size[0], size[1] + _PROGRESS_BAR))
        frame.paste(drawn.resize(size, Image.Resampling.HAMMING))
        ImageDraw.Draw(frame).rectangle((0, size[1], share * size[0], frame.height), "white")
        yield frame
