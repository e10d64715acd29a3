"""A mail with inline PNGs.

The standard library encodes and writes a picture line by line, and searches it for the boundary.
That takes longer than drawing it, so these classes handle each picture in one piece.
"""

import base64
import io
import secrets
from email.generator import BytesGenerator
from email.message import Message
from email.mime.nonmultipart import MIMENonMultipart

from django.core.mail import EmailMultiAlternatives, SafeMIMEMultipart

_LINE = 76


class MailWithPictures(EmailMultiAlternatives):
    def show(self, name: str, content_id: str, png: bytes) -> None:
        text = base64.b64encode(png).decode()
        image = MIMENonMultipart("image", "png")
        image["Content-Transfer-Encoding"] = "base64"
        image["Content-ID"] = f"<{content_id}>"
        image.add_header("Content-Disposition", "inline", filename=name)
        image.set_payload("\n".join([text[at : at + _LINE] for at in range(0, len(text), _LINE)]))
        self.attach(image)

    def _create_attachments(self, body: Message) -> Message:
        body.set_boundary(_new_boundary())
        if not self.attachments:
            return body
        return _Related("related", _new_boundary(), [body, *self.attachments], "utf-8")


class _Related(SafeMIMEMultipart):
    def as_bytes(self, unixfrom: bool = False, linesep: str = "\n") -> bytes:  # type: ignore[override]
        output = io.BytesIO()
        _Writer(output, mangle_from_=False).flatten(self, unixfrom, linesep)
        return output.getvalue()


class _Writer(BytesGenerator):
    def _handle_image(self, image: Message) -> None:
        assert self.policy is not None
        self.write(f"{image.get_payload()}\n".replace("\n", self.policy.linesep))


def _new_boundary() -> str:
    """Nobody can guess it, so no player's words can hold it."""
    return f"=_{secrets.token_hex(12)}"
