"""Keeps the archive's index in step with the games."""

from typing import Any

from django.db import transaction
from django.db.models import F, Q, QuerySet

from gameengine.core.handover import HANDOVER
from gameengine.core.match import Match
from gameengine.core.restart import line_of_play
from gameengine.core.usage import count_uses
from pbem.archive import tallies
from pbem.archive.models import Company, Digest, Faction, Feat, Listing
from pbem.archive.variants import variant_of
from pbem.games.history import match_at, steps_after
from pbem.games.models import Game, Seat


def index_game(game_id: int) -> None:
    """Brings one game's listing and its share of the statistics up to date, however often called.

    Ranks are read from the seats, so this also follows a corrected result.
    """
    while not _index(Game.objects.get(pk=game_id)):
        pass


def games_to_index() -> QuerySet[Game]:
    is_finished = Q(status=Game.Status.FINISHED)
    is_current = Q(listing__step=F("step")) & (
        (is_finished & Q(listing__is_finished=True))
        | (~is_finished & Q(listing__is_finished=False))
    )
    return Game.objects.filter(Q(listing=None) | ~is_current, step__gte=0)


def _index(game: Game) -> bool:
    """Reads with no lock held. False if the game changed meanwhile."""
    seats = game.current_seats()
    facts = _facts(game, seats)
    timeline, factions, counted, feat = _timeline(game, len(seats)), [], [], None
    if timeline:
        match = match_at(game, game.steps.get(number=game.step), len(seats))
        facts["rounds"] = match.state.progress.round
        result = match.rules.result(match.view(None))
        factions = tallies.factions_in(result)
        if _counts(game):
            group = [game.kind, facts["company"], len(seats), facts["variant"]]
            counted = [*group, _samples(game, seats, match)]
            feat = _feat(game, seats, result.shared_outcome)
    with transaction.atomic():
        if not Game.objects.select_for_update().filter(pk=game.pk, version=game.version):
            return False
        listing, _ = Listing.objects.update_or_create(game=game, defaults=facts)
        digest, _ = Digest.objects.get_or_create(listing=listing)
        tallies.add(digest.counted, -1)
        digest.timeline, digest.counted = timeline, counted
        tallies.add(digest.counted, +1)
        digest.save()
        Feat.objects.filter(listing=listing).delete()
        Feat.objects.bulk_create([feat] if feat else [])
        Faction.objects.filter(seat__game=game).delete()
        named = zip(seats, factions, strict=False)
        Faction.objects.bulk_create(Faction(seat=s, name=name[:100]) for s, name in named if name)
    return True


def _facts(game: Game, seats: list[Seat]) -> dict[str, Any]:
    # A bot that plays on for someone who resigned does not make it a bot game.
    are_bots = [seat.name.endswith("(bot)") and not seat.has_quit for seat in seats]
    with_bots = Company.BOTS if all(are_bots) else Company.MIXED
    league = Game.objects.filter(pk=game.pk).values_list("league_table__season__league__slug")
    return {
        "league": league.get()[0] or "",
        "is_listed": game.step >= 0 and not game.is_private,
        "kind": game.kind,
        "variant": variant_of(game),
        "company": with_bots if any(are_bots) else Company.PEOPLE,
        "step": game.step,
        "is_finished": game.status == Game.Status.FINISHED,
        "ended_early": bool(game.ended_early),
        "date": game.finished_at or game.created_at,
    }


def _counts(game: Game) -> bool:
    """Statistics are of public games that were played here from the start to the rules' end."""
    is_whole = not (game.ended_early or game.is_imported or game.origin_step is not None)
    return game.status == Game.Status.FINISHED and is_whole and not game.is_private


def _feat(game: Game, seats: list[Seat], outcome: str) -> Feat | None:
    """A chosen seed or a rollback lets players know more than others did, so those do not count."""
    is_fair = not (game.seed_was_chosen or game.earlier_seeds or any(s.has_quit for s in seats))
    if not (outcome and is_fair) or HANDOVER in game.packs:
        return None
    best = min(seats, key=lambda seat: (seat.rank or 0, -(seat.score or 0)))
    is_won = best.rank == 1
    return Feat(listing_id=game.pk, is_won=is_won, score=best.score or 0, outcome=outcome[:200])


def _timeline(game: Game, players: int) -> list[list[int]]:
    """Steps never change, so only the new ones are read."""
    stored = Digest.objects.filter(pk=game.pk).values_list("timeline", flat=True).first()
    timeline: list[list[int]] = stored or []
    fresh = game.steps.filter(number__gte=len(timeline), number__lte=game.step).order_by("number")
    for step in fresh.defer("body").iterator():
        match = match_at(game, step, players)
        timeline.append([match.state.progress.round, *match.rules.scores(match.view(None))])
    return timeline


def _samples(game: Game, seats: list[Seat], match: Match) -> list[tallies.Sample]:
    entries = [entry for step in line_of_play(steps_after(game, -1)) for entry in step.entries]
    result, uses = match.rules.result(match.view(None)), count_uses(match.rules, entries)
    result.scores = [seat.score or 0 for seat in seats]
    ranks = [seat.rank for seat in seats]
    return list(tallies.samples_of(result, ranks, match.state.progress.round, uses))
