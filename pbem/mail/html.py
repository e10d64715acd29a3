"""Turns our markdown into safe HTML, for mail and for pages."""

from collections.abc import Callable

import comrak
import css_inline
import nh3
from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

_TAGS = {"p", "br", "hr", "h1", "h2", "h3", "ul", "ol", "li", "strong", "em", "code", "pre"}
_ATTRIBUTES = {"a": {"href"}, "img": {"src", "alt"}}
_inliner = css_inline.CSSInliner(load_remote_stylesheets=False)
_rendering = comrak.RenderOptions()
# Raw HTML stays text.
_rendering.escape = True


def to_html(text: str, picture_url: Callable[[str], str | None]) -> SafeString:
    """`picture_url` maps a picture's file name to where it is. Links may only lead to this site."""

    def keep(tag: str, attribute: str, value: str) -> str | None:
        if attribute == "src":
            return picture_url(value)
        is_foreign = attribute == "href" and not value.startswith(f"{settings.SITE_URL}/")
        return None if is_foreign else value

    cleaned = nh3.clean(
        comrak.render_markdown(text, render_options=_rendering),
        tags=_TAGS | set(_ATTRIBUTES),
        attributes=_ATTRIBUTES,
        attribute_filter=keep,
    )
    return mark_safe(cleaned)


def to_mail_html(subject: str, text: str, content_ids: dict[str, str]) -> str:
    body = to_html(text, lambda name: f"cid:{content_ids[name]}" if name in content_ids else None)
    return _inliner.inline(render_to_string("mail/frame.html", {"subject": subject, "body": body}))
