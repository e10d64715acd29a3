import random
import re
from pathlib import Path

from gameengine.core.verify import verify
from pbem.api.tokens import create_token
from pbem.games.history import export_record
from pbem.games.models import Game
from pbem.turns.models import Submission
from tests.support.archive import account_of
from tests.support.site import ADA

GUIDE = Path(__file__).parents[3] / "docs" / "api.md"


def test_the_bot_in_the_guide_plays_a_whole_game(live_server, monkeypatch, capsys, settings):
    settings.API_REQUESTS_PER_MINUTE = 100_000
    ada = account_of(ADA)
    ada.wants_mail = False
    ada.save()
    code = re.search(r"```python\n(.*?)```", GUIDE.read_text(), re.DOTALL)[1]
    arguments = [live_server.url, create_token(ada, "bot"), "alien-frontiers"]
    monkeypatch.setattr("sys.argv", ["bot.py", *arguments])
    monkeypatch.setenv("no_proxy", "*")
    random.seed(1)

    exec(compile(code, "bot.py", "exec"), {})

    game = Game.objects.get()
    assert game.status == "finished"
    assert not game.ended_early
    assert set(Submission.objects.values_list("channel", "outcome")) == {("api", "applied")}
    assert re.search(r"^Ada: rank [12], score \d+$", capsys.readouterr().out, re.MULTILINE)
    assert verify(export_record(game), game.type).differences == []
