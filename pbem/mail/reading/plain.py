"""Turns a text part into lines."""

import re

from pbem.mail.reading.decoding import split_lines
from pbem.mail.reading.lines import Line, split_quote_marks

# No client breaks a flowed line that would be shorter than this with the next word.
_NARROWEST_FLOW = 50

_DOUBLE_SPACED = re.compile("\n\n[ \xa0]\n\n")
_LINK_TARGET = re.compile(r" ?<(?:https?|mailto|tel):[^<>\s]{1,2000}>")
_PGP_SIGNED = "-----BEGIN PGP SIGNED MESSAGE-----"
_PGP_SIGNATURE = "-----BEGIN PGP SIGNATURE-----"
_PGP_END = "-----END PGP SIGNATURE-----"


def lines_of_text(text: str, parameters: dict[str, str], *, may_be_wrapped: bool) -> list[Line]:
    text = "\n".join(split_lines(text))
    is_flowed = parameters.get("format", "").lower() == "flowed"
    if _DOUBLE_SPACED.search(text) and not is_flowed:
        # Outlook ends every line with a blank one, and writes a blank line as one space.
        text = text.replace("\n\n", "\n")
    lines = [_line(raw, is_flowed) for raw in text.split("\n")]
    if is_flowed:
        return _unflowed(lines, parameters.get("delsp", "").lower() == "yes")
    if may_be_wrapped:
        for line in lines:
            line.width = len(line.raw.rstrip()) + 2 * line.depth
    return lines


def without_pgp_armour(lines: list[Line]) -> list[Line]:
    """The text of a clear-signed message. The signature is not checked."""
    kept, state = [], ""
    for line in lines:
        mark = line.raw.strip() if line.depth == 0 else ""
        if mark in (_PGP_SIGNED, _PGP_SIGNATURE, _PGP_END):
            state = mark
        elif state == _PGP_SIGNED and not mark.startswith("Hash:"):
            line.raw = line.raw.removeprefix("- ")
            kept.append(line)
        elif state in ("", _PGP_END):
            kept.append(line)
    return kept


def _line(raw: str, is_flowed: bool) -> Line:
    depth, text = split_quote_marks(raw)
    flows = is_flowed and text.endswith(" ") and text.strip() not in ("", "--")
    text = text.removeprefix(" ") if is_flowed else text
    return Line(_LINK_TARGET.sub("", text), depth, flows=flows, is_heading=text.startswith("##"))


def _unflowed(lines: list[Line], deletes_space: bool) -> list[Line]:
    """RFC 3676. A short line that ends in a space may be a slip, and is judged later."""
    joined: list[Line] = []
    last_width = 0
    for line in lines:
        last = joined[-1] if joined else Line()
        reach = last_width + len(line.raw.partition(" ")[0].encode(errors="replace"))
        if last.flows and last.depth == line.depth and line.raw and reach >= _NARROWEST_FLOW:
            last.raw = (last.raw[:-1] if deletes_space else last.raw) + line.raw
            last.flows = line.flows
        else:
            joined.append(line)
        last_width = len(line.raw.encode(errors="replace"))
    return joined
