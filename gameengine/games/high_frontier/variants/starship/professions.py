"""Who may hold which profession disks, and who can still work this turn (Y.2A, Y.3)."""

from collections.abc import Sequence

from gameengine.core.refusals import Refusal
from gameengine.core.words import join_with
from gameengine.games.high_frontier.variants.starship.aboard import SCHOLASTICS, Aboard
from gameengine.games.high_frontier.variants.starship.state import (
    AT_SCHOOL,
    DONE,
    NEWBORN,
    Passenger,
)
from gameengine.games.high_frontier.variants.starship.supports import is_supported

ENGINEER, SCIENTIST, BUSINESS, PILOT = "engineer", "scientist", "business", "pilot"
SPACEWALKER, NETWORK, BIOTECH, DOMESTIC = "spacewalker", "network", "biotech", "domestic"
JOBS = (ENGINEER, SCIENTIST, BUSINESS, PILOT, SPACEWALKER, NETWORK, BIOTECH, DOMESTIC)


def disk(job: str) -> str:
    """Spacewalkers and networkers share the red disk."""
    return SPACEWALKER if job == NETWORK else job


def worker_called(job: str) -> str:
    return {NETWORK: "networker", BUSINESS: "business passenger"}.get(job, job)


def suited(at: Aboard, card: str) -> list[str]:
    face = at.face(card)
    icons = {
        ENGINEER: "engineering" in face.specialties,
        SCIENTIST: "science" in face.specialties,
        BUSINESS: "finance" in face.specialties,
        PILOT: bool(face.brakes),
        SPACEWALKER: "buggy" in face.platforms or "missile" in face.platforms,
        NETWORK: "raygun" in face.platforms,
        BIOTECH: face.biotech,
        DOMESTIC: at.is_human(card),
    }
    return [job for job, has_icon in icons.items() if has_icon]


def check_resume(
    at: Aboard, card: str, held: Sequence[str], added: Sequence[str], *, any_job: bool = False
) -> None:
    name, allowed, jobs = at.name(card), suited(at, card), [*held, *added]
    for job in added:
        if job not in allowed and not any_job:
            raise Refusal(f"{name} can only be {join_with(allowed, 'or')}, not {job}.", "Y.3A")
    if len(jobs) > (1 if at.is_robonaut(card) else 2):
        most = "one profession" if at.is_robonaut(card) else "two professions"
        has = f", and is {join_with(list(held))} already" if held else ""
        raise Refusal(f"{name} can hold only {most}{has}.", "Y.3C")
    if len(set(map(disk, jobs))) < len(jobs) and not at.is_promoted(card):
        raise Refusal(f"{name} is not promoted, so its two disks must differ in colour.", "Y.3A")


def holds(at: Aboard, passenger: Passenger, job: str) -> bool:
    """A red disk also serves for its other profession, if the card has the icon for that."""
    if job in passenger.jobs or passenger.invented:
        return job in passenger.jobs
    return disk(job) in map(disk, passenger.jobs) and job in suited(at, passenger.face)


def why_idle(at: Aboard, passenger: Passenger, job: str) -> str:
    """Why a passenger cannot perform an operation of this profession now."""
    if not holds(at, passenger, job):
        return "is in the vats" if passenger.vats else f"is no {worker_called(job)}"
    if passenger.doing in (DONE, NEWBORN):
        return "can do no more this turn"
    if passenger.doing == AT_SCHOOL and (passenger.used or not at.knows(SCHOLASTICS)):
        return "is at school this turn"
    if passenger.used.count(disk(job)) >= [*map(disk, passenger.jobs)].count(disk(job)):
        return f"has worked as {job} this turn"
    if at.is_slow_beehive and passenger.used:
        return "has had its one operation of a beehive's half turn"
    if at.is_slow_beehive and disk(job) in passenger.used_before and not at.is_promoted(passenger):
        return f"worked as {job} in the last turn"
    if at.is_robonaut(passenger) and not is_supported(at, passenger.face):
        return "lacks its supports"
    return ""
