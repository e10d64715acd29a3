import pytest

from pbem.accounts.models import Address
from pbem.games.models import Game
from pbem.games.restarting import plan_restart
from pbem.turns.models import Submission
from tests.support.archive import Api, finished_game
from tests.support.site import ADA, BEN, CLEO


@pytest.fixture
def path(site):
    return f"games/{site.start(ADA, BEN).pk}/"


def coins(api, path):
    return api.get(path + "view/").json()["public"]["coins"]


def test_orders_by_api_and_by_mail_share_a_turn(site, path):
    ada = Api(ADA)
    choices = ada.get(path + "choices/").json()
    assert {"work", "give ben", "end"} <= set(choices["orders"])

    sent = ada.post(path + "orders/", orders="work", step=choices["step"])
    assert (sent.status_code, sent.json()["outcome"]) == (201, "applied")
    assert "Ada earns a coin" in sent.json()["answer"]
    assert ada.get(f"{path}orders/{sent.json()['id']}/").json() == sent.json()
    site.reply(ADA, "work\nend")

    assert coins(ada, path) == [5, 3]
    assert Api(BEN).get("games/", to_move="true").json()["count"] == 1
    assert ada.get("games/", to_move="true").json()["count"] == 0


def test_a_refused_message_changes_nothing_and_sends_no_mail(site, path):
    ada, mails = Api(ADA), len(site.mails)
    for _ in range(12):
        sent = ada.post(path + "orders/", orders="work\nsell silk", step=0).json()
        assert sent["outcome"] == "refused"
        assert sent["answer"].count("You have no Red Silk") == 1
    assert coins(ada, path) == [3, 3]
    assert len(site.mails) == mails


def test_orders_never_reach_a_turn_that_their_writer_has_not_seen(site, path):
    ada = Api(ADA)
    ada.post(path + "orders/", orders="end", step=0)
    site.reply(BEN, "end")
    assert ada.post(path + "orders/", orders="work", step=0).json()["outcome"] == "refused"
    assert "The last is 2" in ada.post(path + "orders/", orders="work", step=3).text
    assert ada.post(path + "orders/", orders="work", step=2).json()["outcome"] == "applied"


def test_a_step_from_before_a_restart_is_stale_although_its_turn_is_open_again(site, path):
    game, ada = Game.objects.get(), Api(ADA)
    plan_restart(game, 0)
    game.needs_worker = True
    game.save()
    site.sweep()
    assert ada.post(path + "orders/", orders="work", step=0).json()["outcome"] == "refused"
    assert ada.post(path + "orders/", orders="work", step=1).json()["outcome"] == "applied"


def test_a_key_makes_its_thing_once(path):
    ada = Api(ADA)
    first, again = (ada.post(path + "orders/", "k", orders="work", step=0) for _ in range(2))
    assert first.json() == again.json()
    assert coins(ada, path) == [4, 3]
    assert ada.post(path + "orders/", "k", orders="end", step=0).status_code == 409
    assert Api(BEN).post(path + "orders/", "k", orders="status", step=0).status_code == 201

    assert ada.post("games/", "g", kind="bazaar", others=[]).json()["error"]["code"] == "refused"
    made = {ada.post("games/", "g", kind="bazaar", others=["bot"]).json()["id"] for _ in range(2)}
    assert len(made) == Game.objects.count() - 1 == 1


def test_orders_wait_in_the_database_while_no_worker_runs(site, path, monkeypatch):
    monkeypatch.setattr("pbem.queueing.publish", lambda *task: None)
    monkeypatch.setattr("pbem.api.orders.wait_until", lambda is_done: False)
    ada = Api(ADA)
    sent = [ada.post(path + "orders/", orders="give ben", step=0) for _ in range(6)]
    assert [response.json().get("outcome") for response in sent[:5]] == ["queued"] * 5
    assert (sent[5].status_code, sent[5]["Retry-After"]) == (429, "5")

    monkeypatch.setattr("pbem.queueing.publish", lambda *task: site.tasks.append(task))
    site.sweep()
    assert coins(ada, path) == [0, 6]


def test_a_check_stops_at_the_roll_and_stores_nothing(path):
    ada = Api(ADA)
    checked = ada.post(path + "check/", orders="cross desert\nroll\nend").json()
    assert (checked["refused"], checked["stops_at"]) == (None, "roll")
    assert "It fails 2 times in 6" in checked["answer"]
    refused = ada.post(path + "check/", orders="give ben 9").json()["refused"]
    assert (refused["line"], refused["nearest"][0]) == ("give ben 9", "give ben")
    assert not Submission.objects.exists()
    assert Game.objects.get().step == 0


def test_a_token_cannot_add_an_address(site, path):
    sent = Api(ADA).post(path + "orders/", orders=f"add address {CLEO}", step=0).json()
    assert "a token cannot send them" in sent["answer"]
    assert not site.mails_to(CLEO)
    assert not Address.objects.filter(email=CLEO).exists()


def test_reports_are_those_of_the_mail(site, path):
    ada = Api(ADA)
    (heading,) = ada.get(path + "reports/").json()["results"]
    assert (heading["subject"], heading["status"]) == (site.last(ADA).subject, "your-move")
    assert "Take your turn" in ada.get(path + "reports/1/").json()["markdown"]
    assert ada.get(path + "reports/2/").status_code == 404


def test_a_sealed_bid_is_its_makers_until_the_game_ends(site):
    path = f"games/{site.start(ADA, BEN).pk}/view/"
    site.reply(ADA, "auction up to 2")
    assert Api(ADA).get(path).json()["private"] == {"bid": 2}
    assert Api(ADA).get(path, seat=0).json()["private"] is None
    assert Api(BEN).get(path).json()["private"] == {"bid": 0}
    assert Api().get(path).json()["private"] is None
    assert Api(BEN).get(path, seat=1).status_code == 404


def test_a_finished_game_is_searched_read_from_any_seat_and_played_on(site):
    path, cleo = f"games/{finished_game(site).pk}/", Api(CLEO)
    (found,) = Api().get("archive/", player="ben", result="won").json()["results"]
    assert [seat["rank"] for seat in found["game"]["seats"]] == [2, 1]
    assert Api().get(path + "view/", step=1, seat=1).json()["private"] == {"bid": 1}
    assert Api().get(path + "pictures/market/", step=1).content.startswith(b"\x89PNG")
    assert Api().get("archive/statistics/bazaar/").json()["seats"][1]["wins"] == 1
    ben = found["game"]["seats"][1]["player"]
    assert Api().get(f"archive/players/{ben}/").json()["results"][0]["wins"] == 1

    made = cleo.post(path + "play-on/", step=1, players=["bot", "me"]).json()
    assert cleo.get(f"games/{made['id']}/choices/").json()["decisions"][0]["kind"] == "auction"


def test_an_open_seat_is_joined(site):
    path = f"games/{Api(ADA).post('games/', kind='bazaar', others=['open']).json()['id']}/"
    assert Api(ADA).get(path + "choices/").status_code == 409
    assert Api(BEN).post(path + "join/").json()["status"] == "running"
    assert "no free seat" in Api(CLEO).post(path + "join/").json()["error"]["message"]
