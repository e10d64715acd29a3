"""Says in words what the effects and requirements of the pack do."""

from collections.abc import Iterable

from gameengine.core.words import count, join_with
from gameengine.games.interstellar.components import Components
from gameengine.games.interstellar.state import Position
from gameengine.games.interstellar.tables import CardRow, Effect, Needs

_PLAIN = {
    "claim-nugget": "claim a Nugget from the bow",
    "dustbug": "send a Dustbug",
    "earth-data": "turn all Earth Data faceup",
    "hibernate": "a volunteer goes back into the Jars, at Age 1",
    "move-workcell": "move any Workcell",
    "outbreak": "start a Goo outbreak",
    "peep": "peep at a Nugget",
    "posthuman": "become the Posthuman",
    "restore": "trade a Shield for a Lost Blueprint",
    "summon-avatars": "call any Avatars to your Workcell",
    "wisp": "send a Wisp to explore",
    "lightning": "lightning",
    "neutrons": "neutrons",
}
_STATS = {
    "plasma-roll": "to Plasma Risk Rolls",
    "motherhood-rerolls": "reroll for each mother",
    "fertility-faces": "to fertility",
    "survival-faces": "to survival in old age",
    "goo-faces": "to success against Goo",
    "goo-needed": "Goo needed for a Goldilocks",
    "hydration-needed": "water needed for a Goldilocks",
    "foam-augs": "Augmentation needed for Foamed Metal",
    "ignition-fuel": "Fuel step for each ignition",
    "ignition-stress": "Stress from ignition",
    "archenemy-stress": "Stress from Archenemies",
}
_ORBITS = {"goldilocks": "Goldilocks", "gas-giant": "gas giant"}
_VICTIMS = {"old": "the old", "awake": "the Awake", "asleep": "the Embryos", "random": "one Cyborg"}
_WHOSE = {"self": "for you", "any": "for one Ideology", "all": "for all"}
_PILES = {"jars": "the Jars", "soylent": "the dead", "jars+soylent": "the Jars or the dead"}


def effects(listed: Iterable[Effect]) -> str:
    return ", then ".join(map(_effect, listed))


def _effect(effect: Effect) -> str:
    n = effect.n
    which = {"any": "any Blueprint", "this": "this Blueprint"}.get(
        effect.shape, f"the {effect.shape}"
    )
    match effect.op:
        case "age":
            return f"{n:+} Age"
        case "augment":
            return "teach one of your Augmentations" if effect.held else "gain any Augmentation"
        case "birth":
            child = "an Orphan" if effect.orphan else "a child"
            child = "a Hermaphrodite" if effect.hermaphrodite else child
            return (
                f"{child}{' of your own' * effect.own} from {_PILES.get(effect.source, 'nowhere')}"
            )
        case "charge":
            return f"{n:+} charge"
        case "domesticate":
            return f"domesticate {n} Goo"
        case "erode":
            return f"{count(n, 'Blueprint')} eroded"
        case "explore":
            return f"explore {count(n, 'Star')}" + f" within {effect.reach}" * bool(effect.reach)
        case "flip":
            return f"turn the {effect.chit} chit" + f" to {effect.to}" * (effect.to != "either")
        case "fuel":
            return f"{n:+} Fuel step{'s' * (abs(n) != 1)}"
        case "hydrate":
            return f"{n:+} water on the Goldilocks below"
        case "ignite":
            return "ignite without charge" if effect.cold else "burn Fuel to change speed"
        case "jettison" | "slenderize":
            return f"{effect.op} {which}"
        case "kill":
            return f"death of {_VICTIMS.get(effect.who, 'all')}"
        case "mod":
            whom = f" for {effect.sex}s" * bool(effect.sex)
            return f"{bonus(effect.stat, n)}{whom}{' for good' * (effect.lasts == 'game')}"
        case "pod":
            return "send the Jars and all in them as a Pod" if effect.jars else "launch a Pod"
        case "radio":
            return "send a radio signal" if effect.source == "supply" else "send all domes on cards"
        case "research":
            return f"research {count(n, 'card')} without Stress"
        case "speed":
            span = f" to {effect.most:+}" * (effect.most != effect.least)
            return f"speed {effect.least:+}{span}"
        case "stress":
            change = f"{n:+} Stress" if effect.floor is None else f"Stress down to {effect.floor}"
            return f"{change} {_WHOSE.get(effect.who, '')}".strip()
        case "waive":
            water = f" with {n} water" * (effect.planet == "goldilocks")
            return f"any {effect.planet.title()}{water} is Habitable"
    return _PLAIN[effect.op]


def bonus(stat: str, amount: int) -> str:
    return f"{amount:+} {_STATS[stat]}"


def needs(wanted: Needs) -> str:
    parts = [
        f"{wanted.charge} charge{' + speed' * wanted.charge_per_speed}" * bool(wanted.charge),
        count(wanted.fuel, "Fuel step") * bool(wanted.fuel),
        f"{wanted.augs} Augmentations of its shape" * bool(wanted.augs),
        f"speed {wanted.min_speed}" * bool(wanted.min_speed),
        "ignition" * wanted.ignited,
        "an Avatar" * wanted.avatar,
        f"Orbit at a {_ORBITS.get(wanted.orbit)}" * bool(wanted.orbit),
    ]
    return join_with([part for part in parts if part])


def doing(parts: Components, effect: str, wanted: str = "") -> str:
    price = needs(parts.needs[wanted])
    return effects(parts.effects[effect]) + f" (needs {price})" * bool(price)


def card_text(parts: Components, card: CardRow) -> str:
    text = doing(parts, card.effect, card.needs)
    if card.is_foolhardy:
        text = f"Foolhardy. X: {text}. O: {doing(parts, card.effect_o)}"
    return "; ".join(filter(None, [text, doing(parts, card.passive)]))


def card_marks(card: CardRow) -> list[str]:
    marks = {
        "risky": card.risky,
        "selfish": card.subtitle == "selfish",
        "neutron sensitive": card.neutron,
        "earthware": card.earthware,
    }
    return [mark for mark, applies in marks.items() if applies]


def explain(game: Position, thing: str) -> str:
    parts, name = game.rules.components, game.rules.name
    if card := parts.cards.get(thing):
        facts = [card.shape, f"{card.points_x} VP on X and {card.points_o} on O", *card_marks(card)]
        facts += [f"research needs {card.research}"] * bool(card.research)
        return f"**{card.name}** ({', '.join(facts)}): {card_text(parts, card)}."
    if data := parts.earth_data.get(thing):
        return f"**{data.name}**, once it is faceup: {doing(parts, data.effect)}."
    if cyborg := parts.cyborgs.get(thing):
        wisdom = f"{cyborg.wisdom}: {doing(parts, cyborg.effect)}"
        return f"**{cyborg.name}** ({cyborg.sex}, {name(cyborg.ideology)}). In old age, {wisdom}."
    if thing not in name.task_cells:
        return "**The Posthuman** never ages, rolls two dice and is immune to Regulations."
    task, blueprint = name.task_cells[thing]
    sides = [
        f"{side}: {doing(parts, row.effect, row.needs)}"
        for side in ("fat", "skinny")
        for row in parts.tasks[blueprint.partition(":")[0], side]
        if row.id == task
    ]
    return f"**{name(thing)}** ({name(blueprint)}), {'; '.join(sides)}."
