"""The questions of section Y."""

from dataclasses import dataclass
from typing import Annotated

from gameengine.core.orders import Answer, Query, order
from gameengine.core.prose import bullets
from gameengine.core.slots import Player
from gameengine.core.words import count, join_with
from gameengine.games.high_frontier.components.model import CREW
from gameengine.games.high_frontier.variants.starship.aboard import Aboard
from gameengine.games.high_frontier.variants.starship.chart import SOL
from gameengine.games.high_frontier.variants.starship.exploration import (
    WISP_RANGE,
)
from gameengine.games.high_frontier.variants.starship.orders.slots import CARD
from gameengine.games.high_frontier.variants.starship.report import (
    card_text,
    nearest_first,
    ship_text,
)
from gameengine.games.high_frontier.variants.starship.risks import RISK_NAMES
from gameengine.games.high_frontier.variants.starship.state import (
    View,
)


@order("stars", example="stars")
@dataclass(frozen=True)
class Stars(Query):
    """Lists every star, and each cloud in a wisp's range, with its planets or their chances."""

    def answer(self, view: View) -> Answer:
        at = Aboard(view, view.seat or 0)
        distances = at.chart.distances(at.helm.space)
        clouds = [cloud for cloud in at.chart.clouds if distances[cloud] <= WISP_RANGE]
        stars = [star for star in at.chart.stars if star != SOL or at.helm.space != SOL]
        return Answer(bullets(nearest_first(at, stars) + nearest_first(at, clouds)))


@order("risks", example="risks")
@dataclass(frozen=True)
class Risks(Query):
    """Lists the risks that each event roll brings to each profession."""

    def answer(self, view: View) -> Answer:
        rows: dict[str, list[str]] = {}
        for row in view.rules.chart.risks:
            rows.setdefault(row.profession, []).append(f"{RISK_NAMES[row.risk]} on {row.roll}")
        lines = [
            f"{job.replace('spacewalker', 'spacewalker or network')}: {', '.join(risks)}."
            for job, risks in rows.items()
        ]
        lines.append(
            "On 4 a glitch takes the stack's heaviest black card. On 5 stressed robots may "
            "hijack. On 6 a meteoroid hits the heaviest radiator."
        )
        return Answer(bullets(lines))


@order("card {card}", example="card Malcolm")
@dataclass(frozen=True)
class Card(Query):
    """Shows the sides of a card that count in this game."""

    card: Annotated[str, CARD]

    def answer(self, view: View) -> Answer:
        at = Aboard(view, view.seat or 0)
        plain = at.cards.plain(at.player.crew if self.card == CREW else self.card)
        sides = filter(None, (plain, at.face(plain).heavier, at.cards.side(plain, "purple")))
        lines = []
        for face in map(at.face, sides):
            notes = [card_text(at, face.id) + "."]
            if colour := at.cards.colour(face.id):
                notes.append(
                    f"Loyal to {colour}, with {count(face.votes, 'vote')} "
                    f"and {count(face.badges, 'badge')}."
                )
            notes += [f"Brakes: {join_with(list(face.brakes))}."] * bool(face.brakes)
            notes += [f"ISRU {face.isru}."] * (face.isru is not None)
            notes += [f"Spectral type {face.spectral}."] * bool(face.spectral)
            lines.append(" ".join([*notes, face.ability_in_y]).strip())
        return Answer(bullets(lines))


@order("ship [of] {owner}", example="ship @2")
@dataclass(frozen=True)
class ShowShip(Query):
    """Shows another player's ship."""

    owner: Annotated[int, Player()]

    def answer(self, view: View) -> Answer:
        return Answer(ship_text(Aboard(view, self.owner)))


ORDERS = (Stars, Risks, Card)
