"""The guide's first mission runs as it is written, on the standard board."""

import re
from pathlib import Path

from tests.support.flight import Mission

GUIDE = Path(__file__).parents[5] / "docs" / "high-frontier-flight.md"


def test_the_first_mission_to_luna():
    walk = GUIDE.read_text().split("## A first mission to Luna")[1].split("\n## ")[0]
    messages = re.findall(r"```orders\n(.*?)```\n([^`]*(?:`\w+`[^`]*)*)", walk, re.DOTALL)
    mission = Mission(None, water=14)
    mission.play.stage(mission.ada, hand=["mirror steamer", "cat fusion"])
    quoted = 0
    for orders, comment in messages:
        told = mission.do(orders).text + mission.ada.report()
        for quote in re.findall(r'"([^"]+)"', comment):
            assert quote in told
            quoted += 1
        if mission.ben.decisions():
            mission.others_pass()
    assert (len(messages), quoted) == (6, 4)
    assert (mission.space, mission.play.state.progress.round) == ("LEO", 5)
    assert mission.play.claim("Luna Shackleton").owner == mission.ada.seat
