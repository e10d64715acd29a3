"""What the builder's templates show: buttons, a form, an answer, the preview and the maps."""

import inspect
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, takewhile

from django.utils.safestring import SafeString

from gameengine.core.forms import fields_of, kinds_with_forms
from gameengine.core.news import as_seen_by, own_orders
from gameengine.core.orders import Answer, Line, Order
from gameengine.core.picking import Choice, after_tap
from gameengine.core.preview import lines_named_in
from gameengine.core.prose import code
from gameengine.core.ruleset import AnyView
from gameengine.core.seats import Names
from gameengine.drawing.scene import Picture
from pbem.mail.html import to_html
from pbem.play.builder import Builder, Focus
from pbem.play.maps import Taps, map_of, plain_maps

# A verb with more orders than this first asks which thing they are about.
_MOST_SHOWN_AT_ONCE = 6
# With more buttons than this in all, each verb that has several gets just one.
_MOST_BUTTONS = 24
# In the tray, a row with more buttons than this does not repeat the words that they start with.
_MOST_IN_FULL = 3


@dataclass(frozen=True)
class Button:
    name: str
    value: str
    label: str
    # The words that it shares with the others in its row, which are shown once.
    lead: str = ""


def html_of(markdown: str, names: Names) -> SafeString:
    return to_html(names.in_markdown(markdown), lambda name: None)


def board_panels(view: AnyView, names: Names) -> dict[str, object]:
    return {
        "position": html_of(view.rules.position(view), names),
        "standings": html_of(view.rules.standings(view), names),
    }


def watching_panels(view: AnyView, names: Names) -> dict[str, object]:
    return board_panels(view, names) | {"maps": plain_maps(view.rules.pictures(view, names))}


def builder_panels(builder: Builder, focus: Focus) -> dict[str, object]:
    found, names = builder.preview, builder.table.names
    view, kind = found.view, builder.kind_of(focus.form)
    fitting = [choice for choice in builder.choices if choice.fits(focus.picks)]
    answers = [builder.answer(focus.ask)] if focus.ask else list(found.answers)
    traces = [trace for answer in answers for trace in answer.traces]
    pictures = view.rules.pictures(view, names)
    asked = {picture.name: picture for answer in answers for picture in answer.pictures}
    taps = Taps(
        focus.picks,
        frozenset(word for choice in fitting for word in choice.left_after(focus.picks)),
        lambda words: after_tap(builder.choices, focus.picks, words),
        names.in_text,
        traces,
    )
    narrowed = _groups(fitting, focus.picks, names) if focus.picks and not traces else []
    return board_panels(view, names) | {
        "text": builder.text,
        "focus": focus,
        "picked": [names.in_text(pick) for pick in focus.picks],
        "groups": _groups(builder.choices, [], names),
        "narrowed": [_shortened(buttons) for buttons in narrowed],
        "common": _common_orders(builder),
        "forms": _form_buttons(builder),
        "form": kind and _form(kind, view, names),
        "answers": [_answer(answer, builder) for answer in answers if answer.markdown],
        "preview": _preview(builder),
        "maps": _maps(pictures, asked, taps),
    }


def _maps(pictures: Sequence[Picture], asked: dict[str, Picture], taps: Taps) -> list[object]:
    """A picture that was asked for comes first, under its description."""
    extra = [replace(map_of(p, taps), title=p.description) for p in asked.values()]
    return [*extra, *(map_of(picture, taps) for picture in pictures if picture.name not in asked)]


def _groups(choices: Sequence[Choice], picks: list[str], names: Names) -> list[list[Button]]:
    verbs = list(dict.fromkeys(choice.verb for choice in choices))
    ordered = sorted(choices, key=lambda choice: verbs.index(choice.verb))
    by_verb = groupby(ordered, key=lambda choice: choice.verb)
    groups = [_buttons(verb, list(group), picks, names) for verb, group in by_verb]
    if not picks and len(groups) > 1 and sum(map(len, groups)) > _MOST_BUTTONS:
        groups = [
            [Button("narrow", verb, f"{verb} …")] if len(group) > 1 else group
            for verb, group in zip(verbs, groups, strict=True)
        ]
    loners = [group[0] for group in groups if len(group) == 1]
    return [group for group in groups if len(group) > 1] + [loners] * bool(loners)


def _buttons(verb: str, choices: list[Choice], picks: list[str], names: Names) -> list[Button]:
    def whole(choice: Choice) -> Button:
        return Button("add", choice.text, names.in_order(choice.text))

    if len(choices) <= _MOST_SHOWN_AT_ONCE + 2 * len(picks):
        return [whole(choice) for choice in choices]
    by_next: dict[str, list[Choice]] = {}
    for choice in choices:
        by_next.setdefault("".join(choice.left_after(picks)[:1]), []).append(choice)
    base = picks if verb in picks else [verb, *picks]
    buttons = [whole(choice) for choice in by_next.pop("", [])]
    for word, group in sorted(by_next.items()):
        narrow = Button("narrow", "|".join([*base, word]), f"{verb} {names.in_order(word)} …")
        buttons.append(narrow if len(group) > 1 else whole(group[0]))
    return buttons


def _shortened(buttons: list[Button]) -> list[Button]:
    labels = [button.label.split(" ") for button in buttons]
    columns = zip(*(label[: -2 if label[-1] == "…" else -1] for label in labels), strict=False)
    shared = [words[0] for words in takewhile(lambda words: len(set(words)) == 1, columns)]
    if len(buttons) <= _MOST_IN_FULL or not shared:
        return buttons
    return [
        replace(button, label=" ".join(label[len(shared) :]), lead=" ".join(shared))
        for button, label in zip(buttons, labels, strict=True)
    ]


def _common_orders(builder: Builder) -> list[Button]:
    table, view = builder.table, builder.preview.view
    trail = table.match.trail
    buttons = []
    if trail and trail.seat == builder.seat and not builder.text.strip():
        buttons.append(Button("add", "undo", "undo my last order"))
    if table.allows_auto and builder.can_go_on and view.rules.decisions(view):
        buttons.append(Button("add", "auto", "auto: let the bot finish"))
    return buttons


def _form_buttons(builder: Builder) -> dict[str, list[Button]]:
    found: dict[str, list[Button]] = {"orders": [], "questions": []}
    for kind in kinds_with_forms(builder.preview.view):
        pattern = kind.patterns[0]
        label = pattern.fill(
            {b.name: _stand_in(b.slot.form()) for b in pattern.blanks() if not b.is_optional}
        )
        if issubclass(kind, Order):
            found["orders"] += [Button("open", builder.key_of(kind), label)] * builder.can_go_on
        elif pattern.blanks():
            found["questions"].append(Button("open", builder.key_of(kind), label))
        else:
            found["questions"].append(Button("question", label, label))
    return found


def _stand_in(form: str) -> str:
    return "…" if "<" in form or "|" in form else form


def _form(kind: type[Line], view: AnyView, names: Names) -> dict[str, object]:
    fields = [
        replace(
            f,
            likely=tuple(map(names.in_order, f.likely)),
            others=tuple(map(names.in_order, f.others)),
        )
        for f in fields_of(kind, view)
    ]
    return {
        "pattern": kind.patterns[0].form(),
        "about": html_of(inspect.getdoc(kind) or "", names),
        "example": names.in_order(kind.example),
        "fields": fields,
        "is_order": issubclass(kind, Order),
    }


def _suggested(markdown: str, builder: Builder, name: str) -> list[Button]:
    names = builder.table.names
    return [
        Button("question" if is_question else name, text, names.in_order(text))
        for text, is_question in lines_named_in(
            markdown, builder.preview.view, names.handles
        ).items()
    ]


def _answer(answer: Answer, builder: Builder) -> dict[str, object]:
    names = builder.table.names
    may_add = builder.can_go_on
    routes = [(html_of(trace.about, names), trace.order * may_add) for trace in answer.traces]
    buttons = [] if routes or not may_add else _suggested(answer.markdown, builder, "add")
    return {"html": html_of(answer.markdown, names), "routes": routes, "buttons": buttons}


def _preview(builder: Builder) -> dict[str, object]:
    found, names = builder.preview, builder.table.names
    values: dict[str, object] = {
        "done": html_of(own_orders(as_seen_by(builder.seat, found.entries)[-1:]), names),
        "stops_at": names.in_order(found.stops_at),
        "odds": html_of(found.odds, names),
        "skipped": found.skipped[:6],
        "has_failed": builder.has_failed,
        "prompt": html_of(
            " ".join(d.prompt for d in found.view.rules.decisions(found.view)), names
        ),
    }
    if refused := found.refused:
        reason = f"{code(refused.typed[:200])}: {refused.refusal}"
        offered = " ".join([str(refused.refusal), *map(code, found.nearest)])
        values |= {
            "refusal": html_of(reason, names),
            "instead": _suggested(offered, builder, "instead"),
        }
    return values
