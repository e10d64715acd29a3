"""Makes a letter into a MIME message."""

from email.utils import format_datetime

from django.conf import settings
from django.utils import timezone

from pbem.links import absolute
from pbem.mail.addresses import Purpose
from pbem.mail.html import to_mail_html
from pbem.mail.inline_pictures import MailWithPictures
from pbem.mail.models import Letter


def compose(letter: Letter, text: str, pictures: dict[str, bytes]) -> MailWithPictures:
    domain = settings.MAIL_ADDRESS.rpartition("@")[2]
    message = MailWithPictures(
        subject=letter.subject,
        body=text,
        from_email=letter.tag(Purpose.BOUNCE).address,
        to=[letter.to],
        reply_to=[letter.tag(Purpose.REPLY).address],
        headers=_headers(letter, domain),
    )
    content_ids = {name: f"{name}.{letter.message_key}@{domain}" for name in pictures}
    message.attach_alternative(to_mail_html(letter.subject, text, content_ids), "text/html")
    for name, png in pictures.items():
        message.show(name, content_ids[name], png)
    return message


def _headers(letter: Letter, domain: str) -> dict[str, str]:
    tag = letter.tag(Purpose.UNSUBSCRIBE)
    headers = {
        "From": f"pbem <{settings.MAIL_ADDRESS}>",
        "Date": format_datetime(timezone.now()),
        "Message-ID": f"<{letter.message_key}@{domain}>",
        "Auto-Submitted": "auto-replied" if letter.is_answer else "auto-generated",
        "X-Auto-Response-Suppress": "All",
        "List-Unsubscribe": f"<mailto:{tag.address}>",
    }
    if settings.MAIL_HAS_LINKS:
        headers["List-Unsubscribe"] = f"<{absolute('unsubscribe', tag)}>, <mailto:{tag.address}>"
        headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    if letter.seat:
        headers["X-PBEM-Game"] = str(letter.seat.game_id)
    if letter.status:
        headers["X-PBEM-Status"] = letter.status
    return headers
