"""Voyages for rule tests. Meskhenet commands, Hanno is first mate, and the ship waits at Sol.

Unless a test says otherwise the Market is empty and every Worker's die shows 4, so that the
Workers whom it does not assign change nothing.
"""

from functools import cache

from gameengine.games.interstellar import GAME
from gameengine.games.interstellar.catalogue import COLOURS, IDEOLOGIES, SLOTS, shield_of
from gameengine.games.interstellar.rules import crew, engine, hull, planets, rolls, scoring, slots
from gameengine.games.interstellar.state import At, Survey
from tests.support.playing import LoadedDice, Play

GRAY, RED, WHITE, YELLOW, PURPLE, GREEN = IDEOLOGIES
BY_COLOUR = {colour: ideology for ideology, colour in COLOURS.items()}
# The seats of the rulebook's example, in pulse order.
SEATS = {1: (0,) * 6, 2: (1, 0, 0, 1, 1, 0), 3: (1, 0, 0, 1, 2, 2)}
USUAL_DICE = {rolls.purpose(ideology): 4 for ideology in IDEOLOGIES} | {"plasma": 6, "attrition": 1}


class UsualDice(LoadedDice):
    def roll(self, purpose, sides=6):
        is_queued = bool(self.queued[purpose])
        value = super().roll(purpose, sides)
        return value if is_queued else USUAL_DICE.get(purpose, value)


class _SharedRules:
    """Stands in for the game, so that the pack is read once and not for each test."""

    @staticmethod
    def ruleset(players, options, packs):
        return _rules(tuple(options.items()))


@cache
def _rules(options):
    return GAME.ruleset(1, dict(options))


class Scenario(Play):
    def __init__(self, players=1, *, command=RED, mate=GRAY, launch="choose cruise 0", **options):
        super().__init__(
            _SharedRules, players, {k.replace("_", "-"): v for k, v in options.items()}
        )
        self.dice = self.match.dice = UsualDice("test")
        self.ada, self.ben, self.cleo = (*self.chairs, None, None)[:3]
        self.keeps_market = False
        board = self.public
        for ideology, seat in zip(IDEOLOGIES, SEATS[players], strict=True):
            board.playmats[ideology].seat = seat
        agenda = "".join(secrets.agenda for secrets in self.state.private)
        board.command, board.questions = command, []
        board.waiting = [board.playmats[command].seat]
        for seat, secrets in enumerate(self.state.private):
            secrets.agenda = agenda * (seat in board.waiting)
        self.chairs[board.waiting[0]].do(f"choose mate {mate}\n{launch}\nend")
        self.offer()

    # Setting the scene.

    def offer(self, *cards, row=0):
        """Without cards it empties the Market."""
        for column in () if cards else self.public.market.values():
            column.unseen = sorted(filter(None, [*column.unseen, *column.rows, column.top]))
            column.rows, column.top = [""] * 3, ""
        for card in cards:
            self._draw(card).rows[row] = card
        return self

    def _draw(self, card):
        column = self.public.market[self.rules.components.cards[card].shape]
        column.unseen = [other for other in column.unseen if other != card]
        return column

    def give(self, ideology, *cards, slot="left"):
        for card in cards:
            self._draw(card)
            self.mat(ideology).slots[SLOTS.index(slot)].append(card)
        return self

    def wake(self, name, age=1, slot="middle"):
        cyborg = self.public.cyborgs[name]
        cyborg.place, cyborg.age, cyborg.slot = "slot", age, SLOTS.index(slot)
        self.mat(cyborg.ideology).worker = name
        return self

    def augment(self, ideology, *shapes):
        self.mat(ideology).augmentations += shapes
        return self

    def skinny(self, *shapes, shields=()):
        self.ship.skinny += shapes
        self.ship.blueprints += map(shield_of, shields)
        return self

    def nuggets(self, faces, *places, flipped=0):
        self.state.hidden.nuggets = list(faces)
        for number, place in enumerate(places):
            self.public.nuggets[number].place = place
            self.public.nuggets[number].face = faces[number] if number < flipped else ""
        return self

    def underway(self, star, left, speed=1, start="sol"):
        """Puts the ship this many spaces short of a place, and headed for it."""
        way = [start, *self.rules.components.map.ways(start)[star]]
        ship = self.ship
        ship.trail, ship.course = way[: len(way) - left], [star]
        ship.at, ship.speed, ship.cruise = ship.trail[-1], speed, speed
        ship.facing = way[-left] if left and speed else ""
        ship.behind = way[-2] if speed and not left else ""
        self.public.now.moored = star if not (left or speed) else ""
        return self

    def explored(self, **sites):
        """`barnard_b="r1 w23"`; a site without air has only a water chit."""
        for site, chits in sites.items():
            *air, water = chits.split()
            self.public.surveys[site.replace("_", "-")] = Survey("".join(air), water)
        return self

    def stack_chits(self, *chits):
        parts = self.rules.components
        used = [chit for it in self.public.surveys.values() for chit in (it.air, it.water)]
        for chit in chits:
            if chit in parts.air:
                pile = [key for key, row in parts.air.items() if row.pile == parts.air[chit].pile]
            else:
                pile = list(parts.water)
            left = [key for key in pile if key not in used]
            self.rolls(planets.AIR if chit in parts.air else planets.WATER, left.index(chit) + 1)
            used.append(chit)
        return self

    def load(self, **dice):
        """By colour for a Worker, or by purpose."""
        for key, values in dice.items():
            purpose = rolls.purpose(BY_COLOUR[key]) if key in BY_COLOUR else key.replace("_", " ")
            self.rolls(purpose, *([values] if isinstance(values, int) else values))
        return self

    # Playing.

    def stop(self, *messages):
        """Each waiting seat sends its message, if it has one, and `end`."""
        for seat in list(self.public.waiting):
            text = messages[seat] if seat < len(messages) else ""
            self.chairs[seat].do(f"{text}\nend")
            self.rules.check_invariants(self.state)
        return self

    def finish(self):
        """Defaults answer the rest of the Dozyear's stops."""
        while self.public.waiting and self.public.stop != "turn":
            self.stop()
        return self if self.keeps_market else self.offer()

    def dozyear(self, *messages, **dice):
        return self.load(**dice).stop(*messages).finish()

    # Looking.

    @property
    def ship(self):
        return self.public.ship

    @property
    def at(self):
        return At(self.rules, self.public)

    @property
    def tanks(self):
        return engine.tanks(self.at)

    @property
    def tonnes(self):
        return hull.tonnes(self.at)

    @property
    def flown(self):
        return len(self.ship.trail) - 1

    @property
    def ages(self):
        return {cyborg.id: cyborg.age for cyborg in crew.at(self.public, "slot")}

    @property
    def stress(self):
        return {
            key: playmat.stress for key, playmat in self.public.playmats.items() if playmat.stress
        }

    @property
    def story(self):
        """All that has been told to everybody."""
        events = [event for entry in self.table.entries for event in entry.events]
        return " ".join(event.text for event in events if event.to is None)

    def mat(self, ideology):
        return self.public.playmats[ideology]

    def place(self, cyborg):
        return self.public.cyborgs[cyborg].place

    def holder(self, card):
        return slots.holder(self.public, card)

    def points(self, ideology):
        return scoring.points(self.at, ideology)
