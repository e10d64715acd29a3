"""The position and the standings of section Y, as markdown."""

from gameengine.core.prose import bullets
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.core.words import count, join_with
from gameengine.games.high_frontier.variants.starship.aboard import BREAKTHROUGHS, Aboard, fleet_of
from gameengine.games.high_frontier.variants.starship.cards import BLACK_DECKS, DECKS, is_engine
from gameengine.games.high_frontier.variants.starship.exploration import (
    VICTORY,
    claims,
    has_hope,
    human_mass,
    prospects,
    verdict,
    victory_points,
)
from gameengine.games.high_frontier.variants.starship.forecast import (
    course_in_words,
    engine_fault,
    speed_in_words,
    turn_ahead,
)
from gameengine.games.high_frontier.variants.starship.orders.launching import (
    masses_at_launch,
    outlook,
)
from gameengine.games.high_frontier.variants.starship.points import controller, needs_of
from gameengine.games.high_frontier.variants.starship.professions import disk, suited
from gameengine.games.high_frontier.variants.starship.risks import years_a_turn
from gameengine.games.high_frontier.variants.starship.scoring import other_victory, score
from gameengine.games.high_frontier.variants.starship.state import (
    AT_SCHOOL,
    DONE,
    FLYING,
    OUTFITTING,
    OVER,
    Passenger,
    View,
)
from gameengine.games.high_frontier.variants.starship.supports import in_words


@Step
def roles(at: Aboard) -> str:
    return ""


@Step
def other_goal(at: Aboard) -> str:
    return ""


def card_text(at: Aboard, name: str) -> str:
    face, needs = at.face(name), needs_of(at, name)
    parts = [f"mass {face.mass}", f"rad-hard {face.rad_hard}"]
    if face.beehive:
        parts.append("beehive engine")
    elif is_engine(face):
        parts.append(f"thrust {face.starship_thrust}, {face.starship_fuel} fuel a step")
    if needs.requires or needs.therms:
        parts.append(f"needs {in_words(needs.requires, needs.therms)}")
    parts += [f"serves as {in_words([face.provides], 0)}"] if face.provides else []
    parts += [f"cools {face.cools}"] * bool(face.cools)
    parts += [f"can be {join_with(suited(at, name), 'or')}"] * bool(suited(at, name))
    return f"{face.name} ({'; '.join(parts)})"


def _passenger(at: Aboard, p: Passenger) -> str:
    if p.goo:
        cubes = count(p.cubes, "cube")
        return f"**{at.name(p)}: hostile goo**, rad-hard {at.face(p).rad_hard}, with {cubes}"
    work = "in the vats" if p.vats else join_with(p.jobs) or "no profession"
    notes = [work, f"age {p.age}", *[f"stress {p.stress}"] * bool(p.stress)]
    machine = "robonaut" if at.is_robonaut(p) else "robot"
    notes.append(f"mass {at.face(p).mass}" if at.is_human(p) else machine)
    notes.append(f"rad-hard {at.face(p).rad_hard}")
    if at.is_human(p):
        mood = " and discontent" * (not at.is_content(p) and not p.vats)
        notes.append(at.cards.colour(p.face) + mood)
    notes += [f"can be {join_with(suited(at, p.face), 'or')}"] * (not p.jobs)
    if at.ship.stage == FLYING and not p.vats:
        worked = [next((job for job in p.jobs if disk(job) == used), used) for used in p.used]
        notes += ["has had its turn"] * (p.doing in (AT_SCHOOL, DONE))
        notes += [f"has worked as {join_with(worked)}"] * bool(worked)
    notes += [f"under {who(controller(at, p.face))}"] * (len(at.seats) > 1)
    return f"**{at.name(p)}**: {', '.join(notes)}"


def _hull(at: Aboard) -> str:
    ship = at.ship
    down = ship.bernals - ship.shielded
    shields = f"shields down on {down}" if down else "shields up"
    hull = (
        f"{count(ship.bernals, 'Bernal')}, age {ship.bernal_age}, {shields}"
        if ship.bernals
        else "No Bernal"
    )
    pace = count(years_a_turn(at, ship.bernal_age + 1 + ship.beehive), "step")
    if down and ship.stage == FLYING:
        hull += ". The next cloud erodes one, unless a spacewalker can `repair shields`"
    room = count(at.berths, "alert human")
    return f"{hull}. Room for {room}. Whoever is alert ages {pace} a turn."


def _drive(at: Aboard) -> str:
    ship = at.ship
    if not ship.engine:
        return "No engine yet."
    fault = engine_fault(at)
    text = f"Engine: {card_text(at, ship.engine)}." + f" **It does not work: {fault}.**" * bool(
        fault
    )
    if ship.beehive:
        return text
    is_at_home = ship.stage == OUTFITTING
    dry, wet = masses_at_launch(at) if is_at_home else (ship.dry, ship.wet)
    steps = count(at.chart.fuel_steps(dry, wet), "step")
    masses = f"mass {dry}, wet mass {wet}, {steps} of fuel."
    if is_at_home:
        return f"{text} If you launch now: dry {masses} {outlook(at)}"
    return f"{text} Dry {masses}"


def _holdings(at: Aboard) -> list[str]:
    ship, shared = at.ship, len(at.seats) > 1
    hand = [card_text(at, f) + f" with {who(controller(at, f))}" * shared for f in ship.hand]
    lists = {
        "Stack": [card_text(at, face) for face in ship.stack if face != ship.engine],
        "Hand": hand,
        "Cubes": [str(ship.cubes)] * bool(ship.cubes),
        "Breakthroughs": [BREAKTHROUGHS[name] for name in ship.breakthroughs],
        "Data": [f"{BREAKTHROUGHS[name]} {disks}" for name, disks in ship.data.items()],
        "Graveyard": [at.name(card) for card in ship.graveyard],
        "Colonists to `pick`": [str(ship.outfit.picks)] * bool(ship.outfit.picks),
        "Free searches": [str(len(ship.outfit.surveys))] * bool(ship.outfit.surveys),
    }
    return [f"{title}: {', '.join(items)}." for title, items in lists.items() if items]


def _depot(at: Aboard) -> str:
    kept = [card_text(at, f) if f in at.cards.faces else at.name(f) for f in at.ship.outfit.depot]
    return f"Not aboard:\n\n{bullets(kept)}" if kept else ""


def _deck_tops(at: Aboard) -> str:
    ship = at.ship
    is_shopping = ship.stage == OUTFITTING and ship.outfit.buys and at.player.water
    names = DECKS if is_shopping else BLACK_DECKS if ship.cubes and ship.stage == FLYING else ()
    tops = [
        f"{name}: {card_text(at, ship.decks[name].top)}" for name in names if ship.decks[name].top
    ]
    return f"On top of the decks:\n\n{bullets(tops)}" if tops else ""


def _site(at: Aboard, site: str) -> str:
    finding, distance = at.public.findings.get(site), at.chart.distances(at.helm.space)[site]
    known = join_with(at.planets(site)) or "busted" if at.is_explored(site) else prospects(at, site)
    notes = ["colony"] * (site in at.public.colonies)
    notes += ["flare star"] * (at.chart.sites[site].flare and not at.planets(site))
    if finding and finding.owner is not None and len(at.public.ships) > 1:
        notes.append(f"claimed by {who(finding.owner)}")
    return f"{at.chart.place(site)}, {count(distance, 'space')}: {'; '.join([known, *notes])}."


def nearest_first(at: Aboard, sites: list[str]) -> list[str]:
    return [
        _site(at, site) for site in sorted(sites, key=at.chart.distances(at.helm.space).__getitem__)
    ]


def ship_text(at: Aboard) -> str:
    ship, where = at.ship, at.chart.place(at.helm.space)
    if ship.stage == OUTFITTING:
        status = (
            f"Fitting out at {where} as {at.name(at.player.crew)}, with **{at.player.water} WT**."
        )
    elif ship.stage == OVER:
        status = ship.ending
    else:
        rests = " It does not move this turn." * at.helm.lying
        status = f"**At {where}**, {speed_in_words(at)}.{rests} {course_in_words(at)}"
        if at.player.cruising and at.progress.players > 1:
            left = count(at.player.cruising, "more turn")
            status += f" It cruises for up to {left}, unless its player sends `end cruise`."
    politics = f"Politics: {ship.politics} ({at.polity or 'anarchy'}). {roles(at)}".strip()
    desperate = ["You have had your desperation action: the score is halved."] * ship.desperate
    parts = [
        status,
        bullets([_passenger(at, p) for p in ship.passengers]),
        "The ship:",
        bullets([_drive(at), _hull(at), politics, *_holdings(at), *desperate]),
        f"**When this turn ends.** {turn_ahead(at)}" if ship.stage == FLYING else "",
    ]
    return "\n\n".join(filter(None, parts))


def position(view: View) -> str:
    at = Aboard(view, view.seat or 0)
    if view.seat is None and len(view.public.ships) > 1:
        return "\n\n".join(f"### {who(at.seat)}\n\n{ship_text(at)}" for at in fleet_of(view))
    found = nearest_first(at, [site for site in at.public.findings if at.planets(site)])
    dice = nearest_first(at, list(at.public.first_dice))
    known = f"Known planets:\n\n{bullets(found + dice)}" if found or dice else ""
    hint = "Ask `stars`, `risks` or `card <name>` for more."
    if not has_hope(at) and at.ship.stage != OVER:
        hint = f"**No star is left that could take a colony.** Only claims can score. {hint}"
    return "\n\n".join(filter(None, [ship_text(at), _depot(at), _deck_tops(at), known, hint]))


def standings(view: View) -> str:
    seats = [Aboard(view, seat) for seat in range(view.progress.players)]
    lines = []
    for at in seats[: len(view.public.ships)]:
        whose = f"{who(at.seat)}, at {at.chart.place(at.helm.space)}: " * (
            len(view.public.ships) > 1
        )
        points = victory_points(at)
        carried = f", and {at.player.carried} from Colonization" * bool(at.player.carried)
        humans = "The colony has" if at.ship.colony else "Aboard are"
        is_judged = at.ship.stage == OVER and not other_victory(at)
        judged = f" ({verdict(points).lower()})" * is_judged
        lines.append(
            f"{whose}**{points} VP**{judged}{carried}, with "
            f"{count(claims(at), 'claim')}. {humans} humans of mass {human_mass(at)}."
        )
    if len(seats) > len(view.public.ships):
        lines += [
            f"{who(at.seat)} ({at.cards.colour(at.player.crew)}): loyal mass {score(at)}."
            for at in seats
        ]
    goal = f" A victory takes {VICTORY} VP." * (len(view.public.ships) == 1)
    aim = f"A colony scores its human mass, twice at a living planet.{goal} {other_goal(seats[0])}"
    return f"{bullets(lines)}\n\n{aim.strip()}"
