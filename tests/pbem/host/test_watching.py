"""Health, metrics and logs."""

import json
import logging
import smtplib
from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from pbem.accounts.signin import sign_in_link
from pbem.host import health, logs
from pbem.mail.models import Letter
from pbem.turns.pulses import note_queue
from tests.support import bazaar
from tests.support.archive import Api, account_of
from tests.support.site import ADA, BEN


@pytest.fixture(autouse=True)
def just_started(monkeypatch):
    monkeypatch.setattr(health, "_LOADED_AT", timezone.now())


def fail(error):
    def raiser(*args, **kwargs):
        raise error

    return raiser


def down(client):
    response = client.get("/healthz")
    assert response.status_code == (503 if response.json()["down"] else 200)
    return response.json()["down"]


def test_healthz_names_the_parts_that_are_silent(site, client, monkeypatch):
    assert down(client) == ["worker for turns, or beat", "smtp"]
    site.sweep()
    assert down(client) == []

    monkeypatch.setattr(health, "_LOADED_AT", timezone.now() - timedelta(hours=1))
    note_queue("answers")
    note_queue("mail")
    assert down(client) == ["worker for bots"]
    monkeypatch.setattr("kombu.Connection.ensure_connection", fail(ConnectionRefusedError()))
    assert down(client) == ["broker"]
    monkeypatch.setattr(health, "last_beats", fail(OperationalError()))
    assert down(client) == ["broker", "database"]


@pytest.mark.parametrize(
    ("error", "named"),
    [
        (ConnectionRefusedError(), ["outgoing mail"]),
        (smtplib.SMTPRecipientsRefused({ADA: (452, b"4.2.2 Mailbox full")}), []),
    ],
)
def test_healthz_tells_a_dead_mail_server_from_a_full_mailbox(
    site, client, monkeypatch, error, named
):
    monkeypatch.setattr("django.core.mail.EmailMessage.send", fail(error))
    site.start(ADA, "bot")
    for _ in range(3):
        Letter.objects.update(next_attempt_at=timezone.now())
        site.sweep()

    assert down(client) == named


def test_metrics_need_their_token(client, settings):
    assert client.get("/metrics").status_code == 404
    settings.METRICS_TOKEN = "open sesame"
    assert client.get("/metrics", headers={"Authorization": "Bearer open"}).status_code == 401


def test_metrics_show_the_queue_the_outbox_turn_times_and_what_is_parked(
    site, days, client, settings, monkeypatch
):
    def read():
        text = client.get("/metrics", headers={"Authorization": "Bearer token"}).text
        return {s.name: s.value for f in text_string_to_metric_families(text) for s in f.samples}

    settings.METRICS_TOKEN = "token"
    site.start(ADA, BEN)
    site.store(site.last(ADA).reply("work"))
    days.shift(timedelta(seconds=7))
    assert (read()["pbem_queue_submissions"], read()["pbem_queue_age_seconds"]) == (1, 7)
    site.work()
    assert (read()["pbem_queue_age_seconds"], read()["pbem_turn_seconds"]) == (0, 7)

    monkeypatch.setattr(bazaar.Work, "apply", fail(KeyError()))
    monkeypatch.setattr("django.core.mail.EmailMessage.send", fail(ConnectionRefusedError()))
    site.reply(ADA, "work")
    days.shift(timedelta(seconds=5))
    found = read()
    assert (found["pbem_parked_submissions"], found["pbem_outbox_letters"]) == (1, 1)
    assert found["pbem_outbox_age_seconds"] == 5


@pytest.mark.parametrize("formatter", [logs.PlainLines, logs.JsonLines])
def test_no_token_or_secret_reaches_the_log(site, monkeypatch, formatter):
    monkeypatch.setenv("PBEM_SECRET_KEY", "a-very-secret-key")
    monkeypatch.setattr(logs, "_secret_settings", logs._secret_settings.__wrapped__)
    site.start(ADA, BEN)
    mail, token = site.last(ADA), Api(ADA).token
    link = sign_in_link(account_of(ADA).addresses.get())
    said = {
        mail.reply_to: mail.reply_to.partition("-")[2].partition("@")[0],
        mail.message["Return-Path"]: mail.message["Return-Path"].partition("-")[2][:16],
        mail.message["List-Unsubscribe"]: mail.message["List-Unsubscribe"].partition("-")[2][:16],
        link: link.split("/")[-2].split(":")[-1],
        f"Bearer {token}": token[-12:],
        "redis://:hunter22@cache:6379/0": "hunter22",
        "key a-very-secret-key": "a-very-secret-key",
    }
    for text, secret in said.items():
        error = ValueError(text)
        fault = (ValueError, error, None)
        record = logging.LogRecord("pbem", logging.ERROR, "", 0, "At %s", (text,), fault)
        line = formatter().format(record)
        assert secret in text
        assert secret not in line
        assert "[hidden]" in line


def test_a_turn_is_logged_as_json_with_ids_alone(site, caplog):
    game = site.start(ADA, BEN)
    with caplog.at_level(logging.INFO, "pbem"):
        site.reply(ADA, 'note "my plan"\nwork')

    lines = [json.loads(logs.JsonLines().format(record)) for record in caplog.records]

    assert [line["message"] for line in lines] == ["Submission applied", "Letter sent"]
    assert (lines[0]["game"], lines[0]["step"], lines[0]["level"]) == (game.pk, 1, "INFO")
    assert "my plan" not in str(lines)
