"""Takes in the record of a game that was played on another site."""

import zlib
from datetime import timedelta
from typing import Any

import msgspec
from django.db import transaction
from django.utils import timezone

from gameengine.core.dice import commitment
from gameengine.core.formats import FormatError
from gameengine.core.game import Game as GameType
from gameengine.core.game import find_game
from gameengine.core.handover import HANDOVER
from gameengine.core.options import OptionError, read_options
from gameengine.core.packs import PackError
from gameengine.core.records import Record, read_record, read_step
from gameengine.core.verify import verify
from pbem.accounts.models import Account
from pbem.archive.indexing import index_game
from pbem.archive.jobs import OPEN, run_job
from pbem.archive.models import Upload
from pbem.games.models import Game, Seat, Step, StoredPack
from pbem.games.shelf import store_pack
from pbem.mail.reading import decode_text
from pbem.problems import Problem
from pbem.queueing import enqueue
from pbem.turns.parking import HangError

LARGEST_RECORD = 30_000_000
MOST_A_DAY = 10
_MOST_DIFFERENCES_SHOWN = 3
_LONGEST_NAME, _LONGEST_TEXT, _LONGEST_RULING = 64, 200, 2000
_ASK_THE_HOST = "Only this site's host can import it."


def ask_for_import(account: Account, data: bytes) -> None:
    if len(data) > LARGEST_RECORD:
        raise Problem(f"A record holds at most {LARGEST_RECORD // 1_000_000} MB.")
    packed = zlib.compress(data, 1)
    with transaction.atomic():
        if account.uploads.filter(state__in=OPEN).exists():
            raise Problem("Your last record is still being checked. Please wait for it.")
        today = account.uploads.filter(asked_at__gt=timezone.now() - timedelta(days=1))
        if today.count() >= MOST_A_DAY and not account.is_host:
            raise Problem(f"You can import {MOST_A_DAY} records a day.")
        enqueue("import_upload", Upload.objects.create(account=account, data=packed).pk)


def import_upload(upload_id: int) -> None:
    def work(upload: Upload) -> dict[str, Any]:
        return {"game": import_record(zlib.decompress(upload.data), upload.account.is_host)}

    one = Upload.objects.filter(pk=upload_id)
    run_job(one, work)
    one.exclude(state__in=OPEN).update(data=b"")


def import_record(data: bytes, by_host: bool) -> Game:
    """Only a host can bring in what cannot be checked: new components, or older rules' steps."""
    record = _verified(data, by_host)
    with transaction.atomic():
        last = {"steps__number": len(record.steps) - 1, "steps__hash": record.steps[-1].hash}
        twins = Game.objects.filter(is_private=False, status=Game.Status.FINISHED)
        game = twins.filter(step=len(record.steps) - 1, **last).first() or _store(record)
    index_game(game.pk)
    return game


def _verified(data: bytes, by_host: bool) -> Record:
    try:
        record = read_record(decode_text(data).encode())
        game_type = find_game(record.game)
        _check_heading(record, game_type)
        _check_packs(record, game_type, by_host)
        verdict = verify(record, game_type)
    except Problem:
        raise
    except (FormatError, OptionError, PackError) as error:
        raise Problem(f"This record cannot be opened here. {_brief(error)}") from None
    except HangError:
        raise Problem(f"This record takes too long to check. {_ASK_THE_HOST}") from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise Problem(f"This file is not a whole game record: {_brief(error)}.") from None
    except (LookupError, ValueError, TypeError, AttributeError, AssertionError, StopIteration):
        raise Problem("This record holds a position that the rules cannot read.") from None
    if verdict.differences:
        shown = " ".join(verdict.differences[:_MOST_DIFFERENCES_SHOWN])
        raise Problem(f"This record does not verify. {_brief(shown)}")
    if verdict.not_replayed and not by_host:
        raise Problem(f"This game was played under another version of the rules. {_ASK_THE_HOST}")
    return record


def _brief(cause: object) -> str:
    return "".join(filter(str.isprintable, str(cause)))[:600]


def _check_heading(record: Record, game_type: GameType) -> None:
    """What lies outside the chain, or is not checked by a replay."""
    seats = len(record.players)
    if not all(0 < len(name) <= _LONGEST_NAME and name.isprintable() for name in record.players):
        raise Problem(f"A player's name in a record has 1 to {_LONGEST_NAME} printable characters.")
    if any(
        len(text) > _LONGEST_TEXT or "\0" in text for text in (*record.seeds, record.ended_early)
    ):
        raise Problem(f"A seed or an ending in a record has at most {_LONGEST_TEXT} characters.")
    has_ranks = len(record.ranks) == seats and all(
        0 < rank <= max(seats, 2) for rank in record.ranks
    )
    if not (has_ranks and len(record.scores) == seats and all(abs(s) < 1e9 for s in record.scores)):
        raise Problem("This record does not have a rank and a score for each player.")
    if not record.options.items() <= read_options(game_type.options, record.options).items():
        raise Problem("This record's options are not written as the game writes them.")


def _check_packs(record: Record, game_type: GameType, by_host: bool) -> None:
    slots = {slot.name: slot for slot in game_type.packs}
    for name, pack in record.packs.items():
        slot, digest = slots.get(name), pack.digest()
        if slot is None and name != HANDOVER:
            raise Problem(f"{game_type.title} has no pack {name[:60]!r}.")
        if (slot and digest == slot.standard().digest()) or StoredPack.objects.filter(pk=digest):
            continue
        if not by_host:
            raise Problem(f"This game's {name} pack is not known here. {_ASK_THE_HOST}")
        if slot:
            slot.validate(slot.current(pack))


def _store(record: Record) -> Game:
    by_hash = {commitment(seed): seed for seed in record.seeds}
    used = (by_hash[read_step(link.body).commitment] for link in record.steps)
    *earlier, seed = dict.fromkeys(used)
    game = Game.objects.create(
        kind=record.game,
        options=record.options,
        packs={slot: store_pack(pack) for slot, pack in record.packs.items()},
        status=Game.Status.FINISHED,
        is_imported=True,
        seed=seed,
        earlier_seeds=earlier,
        seed_was_chosen=record.seed_was_chosen,
        step=len(record.steps) - 1,
        ended_early=record.ended_early,
        ruling=record.ruling.replace("\0", "")[:_LONGEST_RULING],
        finished_at=timezone.now(),
    )
    table = enumerate(zip(record.players, record.ranks, record.scores, strict=True))
    Seat.objects.bulk_create(
        Seat(game=game, number=n, holder=Seat.Holder.RECORDED, recorded_name=name, rank=r, score=s)
        for n, (name, r, s) in table
    )
    Step.objects.bulk_create(Step.of(game, n, link) for n, link in enumerate(record.steps))
    return game
