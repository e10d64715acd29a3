"""A real IMAP server on loopback. Any user name opens a mailbox of its own."""

import grp
import imaplib
import os
import pwd
import shutil
import socket
import subprocess
import tempfile
import uuid
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

import pytest
from django.utils import timezone

from pbem.host.waiting import wait_until
from pbem.inbox.imap import poll
from pbem.inbox.imap_client import ImapClient
from pbem.inbox.imap_url import ImapUrl
from tests.support.needs import need
from tools.rig.servers import free_port

PASSWORD = 'c0rrect/h@rse "#1"'
_CONFIG = """
base_dir = {root}/run
state_dir = {root}/run
log_path = {root}/log
protocols = imap
listen = 127.0.0.1
ssl_cert = <{root}/cert.pem
ssl_key = <{root}/key.pem
auth_failure_delay = 0
auth_mechanisms = plain
default_login_user = {login_user}
default_internal_user = {user.pw_name}
default_internal_group = {group}
first_valid_uid = 1
mail_location = maildir:~/mail:LAYOUT=fs
mail_fsync = never
passdb {{
  driver = passwd-file
  args = username_format=%d {root}/passwords
}}
userdb {{
  driver = static
  args = uid={user.pw_uid} gid={user.pw_gid} home={root}/homes/%n allow_all_users=yes
}}
namespace inbox {{
  inbox = yes
  mailbox Unwanted {{
    special_use = \\Junk
  }}
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
  inet_listener imaps {{
    port = {tls_port}
  }}
}}
"""


def make_certificate(folder):
    """Self-signed, and for 127.0.0.1 only."""
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 "
        "-subj /CN=pbem-test -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return folder / "cert.pem", folder / "key.pem"


class Dovecot:
    def __init__(self, program, root):
        self._program, self.root = program, root
        self.port, self.tls_port = free_port(), free_port()
        self.certificate, _ = make_certificate(root)
        # Dovecot will not handle mail as root.
        is_root = os.getuid() == 0
        user = pwd.getpwnam("dovecot") if is_root else pwd.getpwuid(os.getuid())
        root.chmod(0o755)
        (root / "homes").mkdir()
        os.chown(root / "homes", user.pw_uid, user.pw_gid)
        (root / "passwords").write_text(f"example.org:{{PLAIN}}{PASSWORD}\n")
        config = _CONFIG.format(
            root=root,
            user=user,
            group=grp.getgrgid(user.pw_gid).gr_name,
            login_user="dovenull" if is_root else user.pw_name,
            port=self.port,
            tls_port=self.tls_port,
        )
        (root / "dovecot.conf").write_text(config)

    def start(self):
        self._process = subprocess.Popen([self._program, "-F", "-c", self.root / "dovecot.conf"])
        if not wait_until(self._answers, 20):
            self.stop()
            pytest.fail(f"Dovecot did not start. {(self.root / 'log').read_text()}")

    def stop(self):
        self._process.terminate()
        self._process.wait()

    def admin(self, *arguments):
        command = ["doveadm", "-c", self.root / "dovecot.conf", *arguments]
        subprocess.run(command, check=True, capture_output=True)

    def _answers(self):
        with socket.socket() as client:
            return client.connect_ex(("127.0.0.1", self.port)) == 0


class Account:
    """One mailbox, as its owner and the server that delivers to it see it."""

    def __init__(self, server):
        self.server, self.name = server, uuid.uuid4().hex
        self.user = f"{self.name}@example.org"
        self.client = ImapClient(ImapUrl.read(self.url()))

    def url(self, scheme="imap", password=PASSWORD, host="127.0.0.1", port=None):
        port = port or (self.server.tls_port if scheme == "imaps" else self.server.port)
        return f"{scheme}://{quote(self.user)}:{quote(password, safe='')}@{host}:{port}"

    @contextmanager
    def opened(self, folder="INBOX"):
        with imaplib.IMAP4("127.0.0.1", self.server.port, timeout=20) as owner:
            owner.login(self.user, PASSWORD)
            owner.create(f'"{folder}"')
            owner.select(f'"{folder}"')
            yield owner

    def add(self, message, folder="INBOX", at=None, flags=None):
        raw = message if isinstance(message, bytes) else message.as_bytes()
        with self.opened(folder) as owner:
            assert owner.append(f'"{folder}"', flags, at or timezone.now(), raw)[0] == "OK"

    def count(self, criteria, folder="INBOX"):
        with self.opened(folder) as owner:
            return len(owner.search(None, criteria)[1][0].split())

    def poll(self):
        return poll(self.client)


@pytest.fixture(scope="module")
def dovecot():
    program = shutil.which("dovecot") or shutil.which("dovecot", path="/usr/sbin")
    need(program, "Dovecot (Debian: dovecot-imapd); see .ci/run")
    # Not pytest's own folder: Dovecot's users cannot enter that, and socket paths must be short.
    with tempfile.TemporaryDirectory(prefix="dovecot-", ignore_cleanup_errors=True) as root:
        server = Dovecot(program, Path(root))
        server.start()
        try:
            yield server
        finally:
            server.stop()


@pytest.fixture
def mailbox(dovecot, site, settings):
    account = Account(dovecot)
    settings.IMAP_URL, settings.MAIL_WAYS_IN = account.url(), ["imap"]
    with closing(account.client):
        yield account
