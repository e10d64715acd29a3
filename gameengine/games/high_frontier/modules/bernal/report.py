"""A player's Bernal in the report and on the maps."""

from gameengine.core.prose import bullets
from gameengine.games.high_frontier.colonization.labs import labs_of
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.maps.geometry import ring
from gameengine.games.high_frontier.maps.plugs import PIECES, Look, Piece
from gameengine.games.high_frontier.modules.bernal.habitat import why_unprivileged
from gameengine.games.high_frontier.modules.bernal.promotion import what_promotion_lacks
from gameengine.games.high_frontier.modules.bernal.stations import (
    BERNAL,
    ERSATZ,
    bernal_of,
    dirtside_hydration,
    dirtsides,
    has_bernal_privilege,
    home_orbit,
    is_promoted,
    purple_side,
    stations_of,
)
from gameengine.games.high_frontier.sites import site_names
from gameengine.games.high_frontier.stacks import place_name

_PLAIN = Look(
    "Bernal",
    ((-26, -21), (-15, -21), (-15, -13), (15, -13), (15, -21), (26, -21),
     (26, 21), (15, 21), (15, 13), (-15, 13), (-15, 21), (-26, 21)),
)  # fmt: skip
_PROMOTED = Look("promoted Bernal", ring((0, 0), [27, 27, 18, 18] * 6, -7.5))
_ERSATZ = Look("Ersatz-Bernal", ring((0, 2), [29, 17] * 7))


def section(view: View) -> str:
    bernal = None if view.seat is None else bernal_of(view, view.me)
    if bernal is None:
        return ""
    lines = [f"Your home orbit, with your WT, is {place_name(view, home_orbit(view, view.me))}."]
    lines += filter(None, [why_unprivileged(view, view.me)])
    if sites := dirtsides(view, bernal):
        hydration = dirtside_hydration(view, view.me)
        lines.append(f"Dirtsides: {site_names(view, sites)} (hydration {hydration}).")
    if bernal.space in labs_of(view, view.me):
        lines.append("You can `promote` cards at your Bernal, as it is at a lab.")
    if not is_promoted(view, bernal):
        lacking = what_promotion_lacks(view, bernal)
        lines.append(f"Not promoted. {lacking or '`promote Bernal` would work now.'}")
    if has_bernal_privilege(view, view.me):
        lines.append(f"Bernal privilege: {purple_side(view, view.me).ability}")
    return f"### Home\n\n{bullets(lines)}"


@PIECES.on(BERNAL)
def draw_the_stations(view: View, seat: int, pieces: list[Piece]) -> list[Piece]:
    looks = {
        station.id: _ERSATZ
        if station.kind == ERSATZ
        else _PROMOTED
        if is_promoted(view, station)
        else _PLAIN
        for station in stations_of(view, seat)
    }
    return [piece._replace(look=looks.get(piece.stack, piece.look)) for piece in pieces]
