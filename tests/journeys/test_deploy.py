"""Lints deploy/, and runs the very commands in it. No container or systemd is started."""

import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest
import yaml
from aiosmtpd.controller import Controller
from aiosmtpd.handlers import Mailbox

from tests.support.live import LiveSite
from tests.support.needs import need, program
from tests.support.site import ADA
from tools.rig.servers import Postgres, Redis, free_port, missing_programs

DEPLOY = Path(__file__).resolve().parents[2] / "deploy"
SERVICES = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]
IN_COMPOSE = {name: s["command"] for name, s in SERVICES.items() if s["image"] == "pbem"}
IN_SYSTEMD = {
    unit.stem.removeprefix("pbem-"): shlex.split(found[1])
    for unit in DEPLOY.glob("systemd/*.service")
    if (found := re.search(r"ExecStart=/opt/pbem/bin/pbem (.*)", unit.read_text()))
}
EXAMPLE = dict(re.findall(r"^(\w+)=(.*)", (DEPLOY / "env.example").read_text(), re.MULTILINE))
for name in ("PBEM_DATA", "DATABASE_URL", "CELERY_BROKER_URL"):
    del EXAMPLE[name]
SECRET = "Zq3-a-key-for-tests-only-that-is-long-and-varied-enough-0123456789"


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def test_the_dockerfile_is_valid_and_copies_what_exists():
    for sources in re.findall(r"^COPY (?!--)(.*) \S+$", (DEPLOY / "Dockerfile").read_text(), re.M):
        assert all((DEPLOY.parent / source).exists() for source in sources.split())
    assert run(program("dockerfile-utils"), "lint", DEPLOY / "Dockerfile") == ""


def test_the_compose_file_is_valid(tmp_path):
    shutil.copytree(DEPLOY, tmp_path / "deploy")
    filled = EXAMPLE | {"POSTGRES_PASSWORD": "chosen"}
    (tmp_path / "deploy/.env").write_text("".join(f"{k}={v}\n" for k, v in filled.items()))
    assert "pbem:chosen@postgres" in run(
        program("docker-compose"), "config", cwd=tmp_path / "deploy"
    )


def test_the_caddyfile_is_valid(tmp_path):
    command = [program("caddy"), "adapt", "--config", DEPLOY / "Caddyfile"]
    assert "127.0.0.1:8000" in run(*command, env=EXAMPLE | {"HOME": str(tmp_path)})


def test_the_systemd_units_are_valid(tmp_path):
    units = shutil.copytree(DEPLOY / "systemd", tmp_path / "units")
    for unit in units.glob("*.service"):
        unit.write_text(unit.read_text().replace("/opt/pbem/bin/pbem", sys.executable))
    files = [file for file in units.iterdir() if file.is_file()]
    assert run(program("systemd-analyze"), "verify", *files) == ""


def test_both_run_the_same_commands():
    assert {**IN_COMPOSE, "backup": IN_SYSTEMD["backup"]} == IN_SYSTEMD


def test_the_example_settings_stop_for_their_secret_and_then_pass_the_checks(tmp_path):
    with pytest.raises(AssertionError, match="PBEM_SECRET_KEY must be set"):
        LiveSite(tmp_path, EXAMPLE).pbem(*IN_COMPOSE["web"])
    site = LiveSite(tmp_path, EXAMPLE | {"PBEM_SECRET_KEY": SECRET})
    assert "no issues" in site.pbem("check", "--deploy", "--fail-level", "WARNING")


@pytest.fixture
def deployed(stack):
    need(not missing_programs(), "PostgreSQL and Redis installed; see .ci/run")
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    postgres, redis = Postgres(folder / "postgres"), Redis(folder)
    outgoing = Controller(Mailbox(folder / "delivered"), "127.0.0.1", free_port(), ready_timeout=60)
    for server in (postgres, redis, outgoing):
        server.start()
        stack.callback(server.stop)
    servers = {"DATABASE_URL": postgres.url, "CELERY_BROKER_URL": redis.url}
    site = LiveSite(folder, EXAMPLE | servers | {"PBEM_SECRET_KEY": SECRET})
    site.maildir = folder / "delivered"
    site.environment |= {
        "EMAIL_URL": f"smtp://127.0.0.1:{outgoing.port}",
        "PBEM_PORT": str(site.port),
        "PBEM_SMTP_PORT": str(site.smtp_port),
    }
    return site


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


def test_a_site_moves_from_sqlite_to_the_deployment_and_plays_on(tmp_path, deployed, stack):
    with LiveSite(tmp_path, {"PBEM_MAIL_DOMAIN": EXAMPLE["PBEM_MAIL_DOMAIN"]}) as old:
        game = old.new_game("alien-frontiers", ADA, "bot")
        report = old.next_mail()
        old.pbem("backup", tmp_path / "old.backup")

    deployed.pbem(*IN_COMPOSE["migrate"])
    deployed.pbem("restore", tmp_path / "old.backup", "--moved")
    log = stack.enter_context((deployed.folder / "log").open("w"))
    for name in IN_COMPOSE.keys() - {"migrate", "imap"}:
        command = [*deployed.command, *IN_COMPOSE[name]]
        part = subprocess.Popen(command, env=deployed.environment, stdout=log, stderr=log)
        stack.callback(part.wait)
        stack.callback(part.terminate)
    deployed.wait_until_up()
    _, _, *health_check = SERVICES["web"]["healthcheck"]["test"]
    run(sys.executable, *health_check, env=deployed.environment | {"no_proxy": "*"})

    deployed.send(report.reply("auto"))
    deployed.wait_for(lambda: "Round 2" in deployed.next_mail().text, "the second round")
    assert deployed.status_of("/mailbox/") == 404
    assert deployed.status_of(f"/games/{game}/") == 200

    deployed.pbem(*IN_SYSTEMD["backup"])
    deployed.pbem("restore", IN_SYSTEMD["backup"][-1], "--replace")
    deployed.wait_for(lambda: "from a backup" in deployed.next_mail().text, "a new report")
    assert '"message": "Submission applied"' in deployed.log
    assert report.reply_to.partition("+")[2].partition("@")[0] not in deployed.log
