"""The folder that holds a default set-up's database, secret key, broker and mailbox."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured


def locate() -> Path:
    shared = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
    return Path(os.environ.get("PBEM_DATA") or f"{shared}/pbem").expanduser().resolve()


def create(folder: Path) -> Path:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"PBEM_DATA: cannot use {folder}: {error.strerror}.") from None
    return folder


def stored_secret_key(folder: Path) -> str:
    path = create(folder) / "secret-key"
    if not path.exists():
        # Linking a finished file means that no other process, and no power cut, sees half a key.
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            try:
                os.link(draft.name, path)
            except FileExistsError:
                return path.read_text()
    return path.read_text()


def note_port(folder: Path, port: int) -> None:
    (folder / "port").write_text(str(port))


def last_port(folder: Path) -> int | None:
    """That of the last `pbem run`, so that other commands make links that lead to it."""
    with suppress(OSError, ValueError):
        return int((folder / "port").read_text())
    return None
