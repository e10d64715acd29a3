"""Stages a Colonization game with `starshots=on`."""

from gameengine.core.state import view_of
from gameengine.games.high_frontier.variants.starshots.state import home_of
from tests.support.high_frontier import Colonization

ENGINE = ["Crossfire H-B Focus Fusion", "Superconducting Adductor"]
LAUNCH = "board Superconducting Adductor\nship launch"


class Shot(Colonization):
    """Ada's starship waits at an exit. `home` stages Colonization, and `stars` holds the ships."""

    def __init__(self, at="Sol Exit Oort", modules="all,-bernal", **more):
        super().__init__(modules, options={"starshots": "on"}, **more)
        self.home = Home(self)
        crew = [] if modules == "all" else ["crew"]
        self.home.rocket(self.ada, at, [*ENGINE, *crew], tanks=2, grade="isotope")
        self.home.stage(self.ada, water=6, hand=["MET Steamer"], claims=["Ceres", "Vesta"])

    @property
    def stars(self):
        return self.public.stars

    @property
    def spot(self):
        return self.public.home.colonization.years % 12 + 1

    def depart(self):
        self.ada.do("starshot")
        self.ada.do(LAUNCH)
        return self

    def pass_until(self, is_time):
        while not is_time():
            decision = self.match.pending()[0]
            chair = self.chairs[decision.seat]
            chair.do(self.rules.book.write(self.rules.default(chair.view(), decision)))
            self.rules.check_invariants(self.state)

    def end_colonization(self):
        self.public.home.last_year = self.state.progress.round
        self.pass_until(lambda: self.public.home.over)


class Home(Colonization):
    def __init__(self, game):
        self.rules, self.match = game.rules.home, game.match

    @property
    def state(self):
        return home_of(self.match.state)

    @property
    def public(self):
        return self.match.state.public.home

    def stack(self, chair, kind, at, cards):
        return super().stack(AtHome(self, chair.seat), kind, at, cards)


class AtHome:
    def __init__(self, home, seat):
        self.home, self.seat = home, seat

    def view(self):
        return view_of(self.home.rules, self.home.state, self.seat)
