"""Two seasons of a 23-player league, against a calculation that shares no code with the site."""

import math
from collections import defaultdict
from fractions import Fraction

import pytest

from gameengine.core.verify import verify
from pbem.games.history import export_record
from pbem.games.models import Game
from pbem.leagues.models import Rating
from pbem.moderation import game_rulings, league_rulings
from tests.support.leagues import Club, email_of

POINTS = {4: [5, 3, 1, 0], 3: [5, 2, 0]}
OPENINGS = [("work", "end"), ("end",), ("cross desert", "roll", "if failed: end", "end")]


def places_at(game):
    """Each person's place, with whoever did not stay to the end behind all who did."""
    seats = list(game.seats.order_by("pk"))
    stayed = {s.account_id: s.rank for s in seats if s.is_current and s.holder == "person"}
    left = {seat.account_id: 99 for seat in seats if seat.account_id not in stayed}
    return stayed | left


def expected_standings(season, withdrawn):
    points, wins, scores = defaultdict(Fraction), defaultdict(int), defaultdict(int)
    division = {}
    for table in season.tables.all():
        drawn = table.game.seats.order_by("pk")[: len(table.seating)]
        places = {seat.account_id: places_at(table.game)[seat.account_id] for seat in drawn}
        for seat in drawn:
            division[seat.account_id], mine = table.division, places[seat.account_id]
            ordered = sorted(places.values())
            shared = [
                p for p, place in zip(POINTS[len(drawn)], ordered, strict=True) if place == mine
            ]
            if mine != 99:
                points[seat.account_id] += Fraction(sum(shared), len(shared))
                wins[seat.account_id] += mine == ordered[0]
                scores[seat.account_id] += seat.score
    key = {a: (a not in withdrawn, points[a], wins[a], scores[a]) for a in division}
    return {
        a: (d, 1 + sum(key[b] > key[a] for b in division if division[b] == d), float(points[a]))
        for a, d in division.items()
    }


def expected_ratings(replacement):
    """Weng and Lin's Plackett-Luce update (2011, algorithm 4), with OpenSkill's constants."""
    skill = defaultdict(lambda: (25, 25 / 3))
    for game in Game.objects.order_by("finished_at", "pk"):
        places = places_at(game)
        if len(set(places.values())) == 1:
            continue
        mu = {a: skill[a][0] for a in places}
        variance = {a: skill[a][1] ** 2 + (25 / 300) ** 2 for a in places}
        c = math.sqrt(sum(v + (25 / 6) ** 2 for v in variance.values()))
        strength = {a: math.exp(mu[a] / c) for a in places}
        for a in places:
            omega = delta = 0
            for q in (q for q in places if places[q] <= places[a]):
                share = strength[a] / sum(strength[s] for s in places if places[s] >= places[q])
                tied = list(places.values()).count(places[q])
                omega += ((q == a) - share) / tied
                delta += share * (1 - share) / tied
            shrunk = variance[a] * (1 - delta * variance[a] ** 1.5 / c**3)
            new, old = (mu[a] + omega * variance[a] / c, math.sqrt(shrunk)), skill[a]
            is_a_loss = new[0] < old[0] or new[0] - 3 * new[1] < old[0] - 3 * old[1]
            if not (is_a_loss and replacement == (a, game.pk)):
                skill[a] = new
    return skill


def assert_as_calculated(club, withdrawn, replacement):
    found = {e.account_id: (e.division, e.place, e.points) for e in club.season.standings()}
    expected = expected_standings(club.season, withdrawn)
    assert found.keys() == expected.keys()
    assert all(found[account] == pytest.approx(expected[account]) for account in found)
    ratings = expected_ratings(replacement)
    assert Rating.objects.count() == len(ratings)
    for rating in Rating.objects.all():
        assert (rating.mu, rating.sigma) == pytest.approx(ratings[rating.account_id])


def play_out(club):
    for game in club.running:
        for turn in range(4):
            club.play(game, *OPENINGS[(game.pk + turn * turn) % 3])
        club.finish(game)
    club.tend()
    assert club.season.status == "finished"


def test_two_seasons(site, no_pictures):
    rules = {"table_size": 4, "points": POINTS[4], "rounds": 2, "division_size": 8}
    club = Club(site, 24, most_entrants=23, tie_breaks=("wins", "score"), **rules).start()
    reserve = club.players[23]
    assert [club.season.standings().filter(division=d).count() for d in (1, 2, 3)] == [8, 8, 7]

    dropped = club.season.standings().filter(division=2).first().account
    league_rulings.withdraw(club.act(), club.league, dropped)
    club.tend()
    site.reply(email_of(reserve), "accept")
    replacement = reserve.pk, reserve.seats.get().game_id

    rolled_back = club.running[0]
    for _ in range(3):
        club.play(rolled_back, "cross desert", "roll", "if failed: end", "end")
    game_rulings.roll_back(club.act(), rolled_back, 1)
    play_out(club)
    assert_as_calculated(club, {dropped.pk}, replacement)

    before = club.standings()
    ranks = [seat.rank for seat in rolled_back.current_seats()]
    game_rulings.rule_result(
        club.act(), rolled_back, [4, 3, 2, 1] if ranks[0] < 3 else [1, 2, 3, 4]
    )
    club.tend()
    assert club.standings() != before
    assert_as_calculated(club, {dropped.pk}, replacement)

    top, middle, bottom = (
        [e.account for e in club.season.standings().filter(division=d)] for d in (1, 2, 3)
    )
    club.open()
    for account in club.players:
        site.reply(email_of(account), "decline" if account == dropped else "confirm")
    club.start()
    divisions = [{e.account for e in club.season.standings().filter(division=d)} for d in (1, 2, 3)]
    assert divisions[0] == {*top[:6], *middle[:2]}
    assert divisions[1] == {*top[6:], *middle[2:6], *bottom[:2]}
    assert divisions[2] == {middle[6], *bottom[2:], reserve}
    play_out(club)
    assert_as_calculated(club, set(), replacement)
    for game in Game.objects.all():
        assert verify(export_record(game), game.type).differences == []
