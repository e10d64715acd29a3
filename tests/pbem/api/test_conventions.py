import re

import pytest
from django.test import Client

from pbem.api.models import Token
from pbem.api.tokens import create_token, revoke_token
from pbem.problems import Problem
from tests.support.archive import Api, account_of, bot_game, browser_of
from tests.support.site import ADA, BEN


def test_only_a_hash_is_stored_and_only_its_owner_revokes_it():
    ada = Api(ADA)
    (stored,) = Token.objects.values()
    assert ada.token[5:] not in str(stored)
    revoke_token(account_of(BEN), stored["id"])
    assert ada.get("me/").json()["name"] == "Ada"
    revoke_token(account_of(ADA), stored["id"])
    assert ada.get("me/").json()["error"]["code"] == "authentication_failed"
    with pytest.raises(Problem, match="name has 1 to"):
        create_token(account_of(ADA), " ")


def test_a_session_cookie_is_no_token():
    assert browser_of(ADA).get("/api/v1/me/").status_code == 401


def test_every_error_has_one_shape(monkeypatch):
    ada = Api(ADA)

    def raw(body, kind="application/json"):
        return ada.client.post("/api/v1/games/", body, kind)

    monkeypatch.setattr("pbem.api.games.installed_games", lambda: 1 / 0)
    failures = [
        (Api().post("games/"), 401, "not_authenticated"),
        (ada.get("nowhere/"), 404, "not_found"),
        (ada.get(f"games/{10**30}/"), 404, "not_found"),
        (ada.get("games/", page="9"), 404, "not_found"),
        (ada.client.delete("/api/v1/games/"), 405, "method_not_allowed"),
        (ada.post("games/", kind="chess", others=[]), 400, "refused"),
        (ada.get("archive/", since="soon"), 400, "invalid"),
        (raw("[]"), 400, "invalid"),
        (raw("{"), 400, "parse_error"),
        (raw("[" * 100_000), 400, "parse_error"),
        (raw('{"options": {"\\ud800": "x"}}'), 400, "parse_error"),
        (raw(" " * 300_000), 400, "parse_error"),
        (raw("kind=x", "text/plain"), 415, "unsupported_media_type"),
        (ada.get("kinds/"), 500, "error"),
    ]
    for response, status, code in failures:
        error = response.json()["error"]
        assert (response.status_code, error["code"]) == (status, code)
        assert error.keys() == {"code", "message", "fields"}
        assert error["message"]
    assert ada.post("games/", others=[]).json()["error"]["fields"] == {
        "kind": ["This field is required."]
    }


def test_lists_are_paged_and_hold_no_private_game():
    public = [bot_game().pk for _ in range(3)]
    bot_game(private="on")
    first = Api().get("games/", page_size=2).json()
    second = Client().get(first["next"]).json()
    assert first["count"] == Api().get("archive/").json()["count"] == 3
    assert [game["id"] for game in first["results"] + second["results"]] == public[::-1]


def test_an_account_is_throttled_across_its_tokens_and_a_stranger_sooner(settings):
    settings.API_REQUESTS_PER_MINUTE = 10
    tokens = [Api(ADA), Api(ADA)]
    assert [tokens[n % 2].get("me/").status_code for n in range(11)] == [200] * 10 + [429]
    assert Api(BEN).get("me/").status_code == 200
    answers = [Api().get("games/") for _ in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert answers[2].json()["error"]["code"] == "throttled"
    assert 0 < int(answers[2]["Retry-After"]) <= 60


def test_the_docs_load_everything_from_this_site(client):
    page = client.get("/api/v1/docs/").text
    sources = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert len(sources) >= 3
    for source in sources:
        assert source.startswith("/static/")
        assert client.get(source).status_code == 200
    assert "/api/v1/schema/" in page
