"""Sizes and colours. A picture is 1080 px wide and is read at about a third of that."""

WIDTH = 1080
MARGIN = 36
# The smallest text that a phone still shows clearly.
TEXT = 26

PAPER = "#0a0f1e"
FRAME = "#39456b"
INK = "#f2f5ff"
SOFT_INK = "#b9c4e2"
FAINT_INK = "#8c9bc7"
LINK = "#7482ad"
FAINT_LINK = "#344168"

BURN = "#ff7ab8"
CRASH = "#e5383b"
AEROBRAKE = "#e0b07a"
BELT = "#f5e04a"
FLYBY = "#7de3d0"
WATER = "#5cc8ff"
SITE = "#05070f"
SUN = "#ffcf5c"
PLANNED = "#40f0ff"
FLOWN = "#ffffff"

# Neighbouring zones take turns.
BANDS = ("#1d2848", "#121a33")
PLANETS = {
    "Sol": SUN,
    "Mercury": "#a79c93",
    "Venus": "#e2c893",
    "Earth": "#4a8fe0",
    "Mars": "#c8603f",
    "Jupiter": "#d0a377",
    "Saturn": "#d9c68e",
    "Uranus": "#8fd3d8",
    "Neptune": "#5673dd",
}
FACTIONS = {
    "white": "#f4f4f4",
    "orange": "#ffa02e",
    "green": "#5fdc6a",
    "red": "#ff6b61",
    "purple": "#c39bff",
}
# What a globe shows of its colour among spaces.
FAINTLY = "70"
INKS = (
    *BANDS, INK, SOFT_INK, FAINT_INK, LINK, FAINT_LINK, *FACTIONS.values(), PLANNED, FLOWN, BURN,
    CRASH, AEROBRAKE, BELT, FLYBY, WATER, SITE, FRAME, *PLANETS.values(),
    *(paint + FAINTLY for paint in PLANETS.values()),
)  # fmt: skip
