"""A brute force for small boards that shares no code with the planner or the pilot.

It tries every walk with every thruster, afterburn and dump, straight from sections F and G.
"""

from dataclasses import dataclass
from functools import cache
from math import ceil

from gameengine.games.high_frontier.board.model import Hazard, Kind

LONGEST_WALK = 12


@dataclass(frozen=True)
class Year:
    path: tuple
    thruster: str
    rolls: int


class Oracle:
    def __init__(self, rules, faces, factories=(), powersat=False):
        self.board, self.strip, self.components = rules.board, rules.strip, rules.components
        self.faces = [self.components.faces[face] for face in faces]
        self.dry = max(sum(face.basic_mass for face in self.faces), 1)
        self.factories, self.powersat = factories, powersat
        self.moves, self.legs = cache(self.moves), cache(self.legs)

    def best(self, origin, target, wet, years):
        """Each unbeaten (years, hazards, steps spent), with the legs of one way to get it."""
        full = self.strip.steps(wet, self.dry)
        states, seen, arrivals = {(origin, wet, 0, True): ()}, set(), {}
        for year in range(1, years + 1):
            following = {}
            for (space, spot, hazards, sails), legs in states.items():
                for (end, left, rolls, kept), leg in self.moves(space, spot, sails):
                    state = (end, left, hazards + rolls, kept)
                    if end == target:
                        spent = full - self.strip.steps(left, self.dry)
                        arrivals.setdefault((year, hazards + rolls, spent), (*legs, leg))
                    elif self.board[end].kind is not Kind.SITE and state not in seen:
                        seen.add(state)
                        following[state] = (*legs, leg)
            states = following
        return {
            costs: legs
            for costs, legs in arrivals.items()
            if not any(o != costs and all(map(int.__le__, o, costs)) for o in arrivals)
        }

    def moves(self, space, wet, sails):
        """One leg for each outcome: the end, the wet mass after, the rolls and the sails."""
        outcomes = {}
        for face, thrust, spot in self.starts(space, wet, sails):
            aboard = self.strip.steps(spot, self.dry)
            for (end, steps, *others), leg in self.legs(face and face.id, thrust, space, sails):
                if steps <= aboard:
                    outcomes[end, self.strip.burn(spot, steps), *others] = leg
        return outcomes.items()

    def legs(self, card, thrust, space, sails):
        walks = self.walks(self.components.faces.get(card), thrust, (space,), sails)
        by_length = sorted(walks, key=lambda walk: -len(walk[0].path))
        return {(leg.path[-1], *cost): leg for leg, *cost in by_length}.items()

    def starts(self, space, wet, sails):
        zone = self.components.zones[self.board[space].zone]
        yield None, 0, wet
        for face in self.faces:
            if face.thrust is None or (face.sail and not sails):
                continue
            for afterburn in {0, face.afterburn}:
                for dump in range(self.strip.steps(wet, self.dry) - afterburn + 1):
                    spot = self.strip.burn(wet, dump + afterburn)
                    thrust = face.thrust + self.strip.thrust(spot) + bool(afterburn)
                    thrust += zone.solar * face.solar + (face.push and self.powersat)
                    if thrust >= 1 and (zone.has_sun or not face.solar):
                        yield face, thrust, spot

    def walks(self, face, thrust, path, sails):
        for link in self.board.ways_out(path[-1]):
            further = (*path, link.end)
            if path[-2:-1] == (link.end,) or len(further) > LONGEST_WALK:
                continue
            if (cost := self.cost(face, thrust, further, sails)) is None:
                continue
            if not self.board[link.end].is_lander:
                yield Year(further, face.id if face else "", cost[1]), *cost
            if self.board[link.end].kind is not Kind.SITE:
                yield from self.walks(face, thrust, further, sails)

    def cost(self, face, thrust, path, sails):
        """The steps of fuel, the rolls and whether sails are left; None if it is illegal."""
        links = [self.board.link(*path[i : i + 2]) for i in range(len(path) - 1)]
        burns = halves = rolls = 0
        for number, link in enumerate(links):
            start, end = self.board[link.start], self.board[link.end]
            powered = face is not None and (sails or not face.sail)
            turns = number > 0 and links[number - 1].end_line != link.start_line
            if (turns or end.burns) and not powered:
                return None
            if face is None and not self.needs_no_thruster(link):
                return None
            burns += 2 * turns + (end.burns == 1)
            halves += end.burns == 0.5
            for site, other in ((start, end), (end, start)):
                if site.kind is not Kind.SITE or (site is end and link.one_way):
                    continue
                if not powered or thrust <= self.components.sites[site.id].size:
                    if site.id not in self.factories or other.is_lander:
                        return None
                    rolls += 1
            rolls += end.hazard is not None
            sails = sails and end.hazard is not Hazard.AEROBRAKE
        steps = ceil(burns * face.fuel) + halves * ceil(face.fuel / 2) if face else 0
        return (steps, rolls, sails) if burns + halves <= thrust else None

    def needs_no_thruster(self, link):
        if link.one_way and self.leads_down(link.end, set()):
            return True
        return any(self.is_at_factory(end, set()) for end in (link.start, link.end))

    def leads_down(self, space, seen):
        ways = [w.end for w in self.board.ways_out(space) if w.one_way and w.end not in seen]
        return bool(self.board[space].site) or any(self.leads_down(w, seen | {w}) for w in ways)

    def is_at_factory(self, space, seen):
        if self.board[space].hazard is not Hazard.CRASH:
            return space in self.factories
        others = set(self.board.neighbours(space)) - seen
        return any(self.is_at_factory(other, seen | {space}) for other in others)
