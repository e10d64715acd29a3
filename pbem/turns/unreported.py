"""What a seat's next report must say. It waits here while bots finish their moves."""

import msgspec


class Unreported(msgspec.Struct, omit_defaults=True):
    notices: list[str] = []
    pictures: dict[str, bytes] = {}
    # A report must go out, even if the seat has nothing new to decide.
    is_due: bool = False
    # It only answers the site's own form, and nothing has changed, so it is not mailed.
    stays_on_site: bool = False
    is_answer: bool = False
    was_refused: bool = False
    subject_prefix: str = ""
    # What a reply of `confirm` would set going.
    asks: str = ""

    @classmethod
    def load(cls, stored: bytes | memoryview) -> "Unreported":
        return msgspec.msgpack.decode(stored, type=cls) if stored else cls()

    def store(self) -> bytes:
        return msgspec.msgpack.encode(self) if self != Unreported() else b""
