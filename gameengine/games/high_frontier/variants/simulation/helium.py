"""Helium scarcity (X6): the sites and cards of helium-3 get a spectral letter of their own."""

import dataclasses
from functools import lru_cache

from msgspec.structs import replace

from gameengine.games.high_frontier.components.model import HELIUM, Achievement, Components, Site
from gameengine.games.high_frontier.expansion import Expansion

_GAS_GIANTS = ("Saturn", "Uranus", "Neptune")
_PLATEAU = "luna-aristarchus-plateau"
# The target of Helium Infrastructure (W7).
_AEROSTATS = ("aerostat",)


def _has_helium(site: Site) -> bool:
    return site.id == _PLATEAU or (site.aerostat and site.body in _GAS_GIANTS)


def _venture(card: Achievement) -> Achievement:
    condition = f"Hold {card.count} claims on {HELIUM} sites."
    return replace(card, target=(HELIUM,), condition=condition)


@lru_cache(maxsize=16)
def with_helium(standard: Components) -> Components:
    cards, faces = standard.cards, standard.faces
    return dataclasses.replace(
        standard,
        cards={key: replace(c, spectral=HELIUM) if c.helium else c for key, c in cards.items()},
        faces={
            key: replace(face, spectral=HELIUM) if cards[face.card].helium else face
            for key, face in faces.items()
        },
        sites={
            key: replace(site, spectral=HELIUM) if _has_helium(site) else site
            for key, site in standard.sites.items()
        },
        achievements={
            key: _venture(card) if card.target == _AEROSTATS else card
            for key, card in standard.achievements.items()
        },
    )


HELIUM_SCARCITY = Expansion("helium")
