"""Component packs in the database."""

import re
import zlib
from collections.abc import Mapping
from functools import lru_cache

import msgspec

from gameengine.core.game import Game as GameType
from gameengine.core.options import OptionError
from gameengine.core.packs import STANDARD, Pack, PackSlot
from gameengine.core.words import join_with
from pbem.games.models import NamedPack, StoredPack
from pbem.host.database import prepare_database


class HostShelf:
    """`migrate` is for commands, which may be the first thing that a host runs."""

    def __init__(self, game: GameType, *, migrate: bool = False) -> None:
        self._game = game
        self._migrate = migrate

    def slot(self, name: str) -> PackSlot:
        slots = {slot.name: slot for slot in self._game.packs}
        if name not in slots:
            known = join_with(list(slots)) or "none"
            raise OptionError(f"{self._game.title} has no pack {name!r}. Its packs: {known}.")
        return slots[name]

    def choices(self, slot: str) -> dict[str, str]:
        loaded = NamedPack.objects.filter(game_kind=self._game.id, slot=slot).order_by("name")
        return {STANDARD: self.slot(slot).provenance} | {pack.name: pack.about for pack in loaded}

    def get(self, slot: str, name: str) -> Pack:
        if name == STANDARD:
            return self.slot(slot).standard()
        self._prepare()
        named = NamedPack.objects.filter(game_kind=self._game.id, slot=slot, name=name).first()
        if named is None:
            known = join_with(list(self.choices(slot)), "or")
            raise OptionError(f"The option {slot} is {known}, not {name!r}.")
        return self.slot(slot).current(load_pack(named.pack_id))

    def put(self, slot: str, name: str, pack: Pack, about: str) -> None:
        if name == STANDARD or not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,63}", name):
            raise OptionError(
                f"A pack's name has small letters, digits and hyphens, and is not {STANDARD!r}."
            )
        self.slot(slot).validate(pack)
        self._game.ruleset(self._game.players[-1], packs={slot: pack})
        self._prepare()
        NamedPack.objects.update_or_create(
            game_kind=self._game.id,
            slot=slot,
            name=name,
            defaults={"about": about[:300], "pack_id": store_pack(pack)},
        )

    def take_packs(self, options: Mapping[str, str]) -> tuple[dict[str, str], dict[str, Pack]]:
        """Splits options into the rules' own, and the pack for each slot."""
        names = {slot.name: options.get(slot.name, STANDARD) for slot in self._game.packs}
        packs = {slot: self.get(slot, name.strip().lower()) for slot, name in names.items()}
        return {name: value for name, value in options.items() if name not in names}, packs

    def _prepare(self) -> None:
        if self._migrate:
            prepare_database()


def store_pack(pack: Pack) -> str:
    data = zlib.compress(msgspec.json.encode(pack))
    return StoredPack.objects.get_or_create(digest=pack.digest(), defaults={"data": data})[0].digest


@lru_cache(maxsize=16)
def load_pack(digest: str) -> Pack:
    return msgspec.json.decode(zlib.decompress(StoredPack.objects.get(pk=digest).data), type=Pack)
