"""Three people play a whole game through the real listener and worker, from the reports alone."""

import re

from tests.support.site import ADA, BEN, CLEO

# Of the seeds that were tried, this one gives these players the shortest game.
SEED = "journey-24"
# A simple player's wishes, best first.
WISHES = [
    r"colony ",
    r"launch",
    r"raid ",
    r"claim ",
    r"dock .* Colony Constructor",
    r"dock .* Terraforming",
    r"dock .* Shipyard",
    r"dock .* Lunar Mine",
    r"dock .* Colonist Hub",
    r"dock .* Solar",
    r"end$",
    r"dock ",
]


def choose(report):
    wishes = list(WISHES)
    fuel, ore = map(int, re.search(r"You have \*\*(\d+) fuel and (\d+) ore", report.text).groups())
    if ore >= 2:
        wishes.append(wishes.pop(wishes.index(r"dock .* Lunar Mine")))
    if fuel == 0:
        wishes.insert(7, r"dock .* Solar")
    order = next(order for wish in wishes for order in report.offered if re.match(wish, order))
    is_last_ship = re.search(r"must `dock` your \d, then", report.text)
    ends_the_turn = is_last_ship and re.match(r"dock .* (Lunar Mine|Solar)", order)
    return f"{order}\nend" if ends_the_turn else order


def test_a_three_player_game_to_its_end(either_site):
    game = either_site.new_game("alien-frontiers", ADA, BEN, CLEO, seed=SEED)

    last = either_site.play(choose, people=3)

    assert set(last) == {ADA, BEN, CLEO}
    for report in last.values():
        assert "0 colonies to land" in report.text
        assert f"The dice seed was `{SEED}`" in report.text
        assert len(report.pictures["board.png"]) < 150_000
    assert "The record verifies" in either_site.verify(game)
    assert "Traceback" not in either_site.log
    is_local = "PBEM_SITE_URL" not in either_site.environment
    assert either_site.status_of("/mailbox/") == (200 if is_local else 404)
