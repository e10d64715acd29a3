"""Space government: who is in power, and which policy binds whom (K3, K4)."""

from gameengine.core.events import EVERYONE
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.games.high_frontier.colonization.points import IGNORES_POLICY
from gameengine.games.high_frontier.components.model import Polity
from gameengine.games.high_frontier.context import Context, Turn, View

CAPITALISM, ANTI_NUKE, PALEOCONSERVATISM = "Capitalism", "Anti-Nuke", "Paleoconservatism"
EGALITARIANISM, NATIONALISM, PRESS_GANGS = "Egalitarianism", "Nationalism", "Press Gangs"
ANARCHY, WAR = "Anarchy", "War"

_EFFECTS = {
    CAPITALISM: "income is 1 WT for each factory",
    ANTI_NUKE: "no reactor or nuclear card may be boosted or sold",
    PALEOCONSERVATISM: "research needs a lab, except for white",
    EGALITARIANISM: "income may be taken from a richer player",
    NATIONALISM: "only white may take income",
    PRESS_GANGS: "red may poach any colonist",
    ANARCHY: "all may commit felonies, and faction privileges are lost",
    WAR: "all may commit felonies, faction privileges are lost, and it is wartime",
}


def polity(context: Context) -> Polity:
    government = context.rules.components.government
    if name := context.public.colonization.politics:
        return government[name]
    return next(spot for spot in government.values() if spot.start)


def policy_of(spot: Polity) -> str:
    """Several spots can share a policy, as "War West" and "War East" do."""
    return next((policy for policy in _EFFECTS if spot.name.startswith(policy)), "")


def effect_of(spot: Polity) -> str:
    return _EFFECTS.get(policy_of(spot), "no policy")


def at_war(context: Context) -> bool:
    return policy_of(polity(context)) == WAR


def is_lawless(context: Context) -> bool:
    return policy_of(polity(context)) in (ANARCHY, WAR)


def colour_of(context: Context, seat: int) -> str:
    components = context.rules.components
    crew = components.faces[context.public.players[seat].faction]
    return components.cards[crew.card].faction or ""


def seat_of_colour(context: Context, colour: str | None) -> int | None:
    seats = range(len(context.public.players))
    return next((seat for seat in seats if colour_of(context, seat) == colour), None)


def in_power(context: Context) -> int | None:
    return ruler_of(context, polity(context).name)


def need_power(view: View, operation: str, rule: str) -> None:
    if (ruler := in_power(view)) != view.me:
        holder = "nobody" if ruler is None else who(ruler)
        raise Refusal(f"{operation} is for the player in power, and that is {holder}.", rule)


@Step
def ruler_of(context: Context, spot: str) -> int | None:
    return seat_of_colour(context, context.rules.components.government[spot].in_power)


def step_towards(context: Context, goal: str) -> str:
    """The next spot on a shortest way to the goal. With no goal or no way, the present one."""
    government, here = context.rules.components.government, polity(context)
    reached = [goal] * bool(goal and goal != here.name)
    for spot in reached:
        if spot in here.adjacent:
            return spot
        reached += [other for other in government[spot].adjacent if other not in reached]
    return here.name


@Step
def binds(context: Context, seat: int, policy: str) -> bool:
    """Whether this policy is in force, and the seat is not above it."""
    return policy_of(polity(context)) == policy and not IGNORES_POLICY.value(context, seat, False)


@Step
def move_politics(turn: Turn, mover: int, name: str) -> None:
    turn.public.colonization.politics = name
    spot, ruler = polity(turn), in_power(turn)
    power = "Nobody" if ruler is None else who(ruler)
    text = f"{who(mover)} moves the politics to {name} ({effect_of(spot)}). {power} is in power."
    turn.emit("politics", text, to=EVERYONE, seat=mover, spot=name)
