"""Bots and other people's pictures stay off the queues that a waiting person needs."""

from django.conf import settings

from pbem.celery import app
from pbem.games.models import Game
from tests.support.leagues import Club
from tests.support.site import ADA, BEN


def work_prompt_queues(site):
    def is_prompt(task):
        return app.amqp.router.route({}, task[0])["queue"].name in settings.PROMPT_QUEUES

    while task := next(filter(is_prompt, site.tasks), None):
        site.tasks.remove(task)
        app.tasks[task[0]].run(*task[1])


def test_an_answer_goes_out_while_a_league_starts_and_a_bot_is_to_move(site, monkeypatch):
    site.start(ADA, BEN)
    club = Club(site, players=6)
    with monkeypatch.context() as patch:
        patch.setattr(site, "work", lambda: None)
        club.start()
    site.store(site.last(ADA).reply("work"))

    work_prompt_queues(site)

    assert "You have 4 coins" in site.last(ADA).text
    assert {game.step for game in club.running} == {-1}


def test_auto_is_thought_out_on_the_bots_queue_and_keeps_its_place(site):
    site.start(ADA, BEN)
    for orders in ("work\nauto", "give ben"):
        site.store(site.last(ADA).reply(orders))

    work_prompt_queues(site)
    assert Game.objects.get().step == 0
    site.work()

    assert site.last(BEN).status == "your-move"
    assert list(Game.objects.get().submissions.order_by("processed_at").values_list("lines")) == [
        (["work", "auto"],),
        (["give ben"],),
    ]


def test_a_planned_auto_is_thought_out_on_the_bots_queue_too(site):
    site.start(ADA, BEN)
    site.reply(BEN, "next turn: auto")
    step = Game.objects.get().step
    site.store(site.last(ADA).reply("work\nend"))

    work_prompt_queues(site)
    assert Game.objects.get().step == step
    site.work()

    assert site.last(ADA).status == "your-move"
    assert Game.objects.get().submissions.latest("pk").attempts == 1


def test_talk_of_auto_is_answered_at_once(site):
    site.start(ADA, BEN)
    site.store(site.last(ADA).reply('tell ben "try auto"'))

    work_prompt_queues(site)

    assert "Your message has gone to" in site.last(ADA).text
