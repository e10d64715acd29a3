import os
import subprocess
import sys

import pytest
from django.urls import reverse

from pbem.links import PATHS, absolute


@pytest.mark.parametrize("view", PATHS)
def test_a_mailed_link_leads_to_its_page(view, settings):
    arguments = [7, 12][: PATHS[view].count("{}")]

    assert absolute(view, *arguments) == settings.SITE_URL + reverse(view, args=arguments)


def test_a_worker_loads_no_pages_and_only_the_games_that_it_plays(tmp_path):
    program = (
        "import sys, django; from pbem.celery import app; django.setup();"
        "app.loader.import_default_modules(); from gameengine.core.game import find_game;"
        "find_game('alien-frontiers'); print(*sys.modules)"
    )
    environment = os.environ | {"PBEM_DATA": tmp_path, "DJANGO_SETTINGS_MODULE": "pbem.settings"}
    loaded = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)

    assert {"pbem.turns.delivery", "gameengine.games.alien_frontiers"} <= set(loaded.split())
    assert {"pbem.urls", "gameengine.games.high_frontier"}.isdisjoint(loaded.split())
