"""Reads PBEM_IMAP_URL. No error repeats any of it, since a slip can put the password anywhere."""

from dataclasses import dataclass, field
from enum import StrEnum
from ipaddress import ip_address
from urllib.parse import unquote, urlsplit

from pbem.problems import Problem

_PORTS = {"imaps": 993, "imap+tls": 143, "imap": 143}
_FORM = (
    "PBEM_IMAP_URL must look like imaps://user%40example.org:password@imap.example.org, or start "
    "with imap+tls:// for STARTTLS. In the user and the password, write @ as %40, / as %2F, "
    "# as %23, ? as %3F and % as %25."
)


class Security(StrEnum):
    TLS = "TLS"
    STARTTLS = "STARTTLS"
    NONE = "no encryption"


@dataclass(frozen=True)
class ImapUrl:
    host: str
    port: int
    security: Security
    user: str
    password: str = field(repr=False)

    @classmethod
    def read(cls, text: str) -> "ImapUrl":
        try:
            url = urlsplit(text.strip())
            host, port = url.hostname or "", url.port or _PORTS[url.scheme]
            host.encode("idna")
        except (KeyError, ValueError):
            raise Problem(_FORM) from None
        user, password = unquote(url.username or ""), unquote(url.password or "")
        is_whole = url.scheme in _PORTS and all([host, user, password])
        has_more = url.path.strip("/") or url.query or url.fragment
        if not is_whole or has_more or not (user + password).isprintable():
            raise Problem(_FORM)
        security = Security.TLS if url.scheme == "imaps" else Security.STARTTLS
        if url.scheme == "imap" and _is_loopback(host):
            security = Security.NONE
        if security is Security.STARTTLS and port == _PORTS["imaps"]:
            raise Problem("PBEM_IMAP_URL: port 993 needs imaps:// at the start.")
        return cls(host, port, security, user, password)


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
