"""Our own SMTP listener. It takes mail for the site's address only, and relays nothing."""

import asyncio
import logging
import ssl
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from aiosmtpd.smtp import SMTP, Envelope, Session
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import close_old_connections

from pbem.inbox.intake import TooManyMessages, store_mail
from pbem.mail.addresses import is_ours
from pbem.mail.reading import MOST_BYTES, MailRefused
from pbem.turns import pulses
from pbem.turns.models import Submission

log = logging.getLogger(__name__)

PULSE = "smtp"
_SECONDS_BETWEEN_PULSES = 30
_MOST_RECIPIENTS = 100
_Result = TypeVar("_Result")


class _Protocol(SMTP):
    # Mail clients send HTML in lines far longer than RFC 5321's 1,000 bytes.
    line_length_limit = MOST_BYTES


def _tls_context() -> ssl.SSLContext | None:
    """Read for each connection, so that a renewed certificate needs no restart."""
    if not settings.SMTP_CERTIFICATE:
        return None
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(settings.SMTP_CERTIFICATE)
    except OSError as error:
        raise ImproperlyConfigured(
            f"PBEM_SMTP_CERTIFICATE must be a PEM file with a certificate and its key: {error}"
        ) from None
    return context


class Listener:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(max_workers=4)

    async def handle_RCPT(  # noqa: N802 - aiosmtpd's name
        self, server: SMTP, session: Session, envelope: Envelope, address: str, options: list[str]
    ) -> str:
        if not is_ours(address):
            return "550 5.1.1 No such address here, and no mail is relayed"
        if len(envelope.rcpt_tos) >= _MOST_RECIPIENTS:
            return "452 4.5.3 Too many recipients"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server: SMTP, session: Session, envelope: Envelope) -> str:  # noqa: N802
        # The last server records the envelope's sender. An empty one marks a bounce.
        return_path = b"Return-Path: <>\r\n" if envelope.mail_from in ("", "<>") else b""
        raw = return_path + (envelope.original_content or b"")
        channel = Submission.Channel.SMTP
        try:
            await self._with_database(
                lambda: store_mail(raw, envelope.rcpt_tos, channel, can_refuse=True)
            )
        except TooManyMessages as refusal:
            return f"451 4.7.1 {refusal}"
        except MailRefused as refusal:
            return f"552 5.3.4 {refusal}"
        except Exception:
            log.exception("Could not store a message; its sender will try again")
            return "451 4.3.0 The message could not be stored. Try again later"
        return "250 Stored"

    async def listen(self, host: str, port: int) -> asyncio.Server:
        _tls_context()
        return await asyncio.get_running_loop().create_server(
            lambda: _Protocol(
                self,
                data_size_limit=MOST_BYTES,
                enable_SMTPUTF8=True,
                hostname=settings.MAIL_ADDRESS.rpartition("@")[2],
                ident="pbem",
                tls_context=_tls_context(),
            ),
            host,
            port,
        )

    async def serve(self, host: str, port: int) -> None:
        async with await self.listen(host, port):
            while True:
                try:
                    await self._with_database(lambda: pulses.beat(PULSE))
                except Exception as error:
                    log.warning("The database does not answer: %r", error)
                await asyncio.sleep(_SECONDS_BETWEEN_PULSES)

    async def _with_database(self, work: Callable[[], _Result]) -> _Result:
        def run() -> _Result:
            close_old_connections()
            return work()

        return await asyncio.get_running_loop().run_in_executor(self._threads, run)
