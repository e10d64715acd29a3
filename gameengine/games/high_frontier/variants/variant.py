"""What a variant or an optional rule states about itself."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from gameengine.core.options import NONE, Option, OptionError
from gameengine.core.packs import Packs, PackSlot
from gameengine.core.ruleset import AnyRuleset
from gameengine.core.words import count, join_with
from gameengine.games.high_frontier.board.model import Board
from gameengine.games.high_frontier.components.model import Components
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.modules.choice import MODULES
from gameengine.games.high_frontier.ruleset import HighFrontier

Options = Mapping[str, str]

SOLITAIRE = range(1, 2)
TWO_TO_FIVE = range(2, 6)


@dataclass(frozen=True)
class Variant:
    """A value of the option `variant`."""

    name: str
    # Its line on the new-game page.
    about: str
    # The section that a refusal cites.
    rule: str
    players: range = TWO_TO_FIVE
    # What options take when the player left them at their defaults: `game`, `modules`, any other.
    brings: Options = field(default_factory=dict)
    # Modules that it cannot do without, and those that it cannot have.
    needs: tuple[str, ...] = ()
    forbids: tuple[str, ...] = ()
    # Options that must stay at their defaults, each with the reason as a clause.
    refuses: Mapping[str, str] = field(default_factory=dict)
    # If set, the reason why every option but its own and those that it brings stays at its default.
    alone: str = ""
    # Spaces that the board must have, and sides of glory cards that the components must have.
    spaces: tuple[str, ...] = ()
    glories: tuple[str, ...] = ()
    # Gives the components as this variant plays them.
    adapt: Callable[[Components], Components] | None = None
    # They come after the modules and the optional rules, so their steps prevail.
    expansions: tuple[Expansion, ...] | Callable[[Options], Sequence[Expansion]] = ()
    # For a game with a ruleset of its own, in place of `expansions`.
    build: Callable[[Options, Packs, int], AnyRuleset] | None = None
    # Options and packs that only it reads. Each option has `needs={"variant": name}`.
    options: tuple[Option, ...] = ()
    packs: tuple[PackSlot, ...] = ()

    def check(self, options: Options, players: int) -> None:
        if players not in self.players:
            first, last = self.players[0], self.players[-1]
            sizes = count(last, "player") if first == last else f"{first} to {last} players"
            raise self.refusal(f"is for {sizes}, not {players}")
        modules = MODULES.chosen(options[MODULES.name])
        if missing := [name for name in self.needs if name not in modules]:
            raise self.refusal(f"needs {_modules(missing)}")
        if unwanted := [name for name in self.forbids if name in modules]:
            rest = ",".join(name for name in modules if name not in unwanted) or NONE
            hint = f" Try {MODULES.name}={rest}." * (rest != NONE)
            raise OptionError(f"{self.refusal(f'is played without {_modules(unwanted)}')}{hint}")

    def components(self, standard: Components, board: Board) -> Components:
        lacking = [space for space in self.spaces if space not in board]
        lacking += [side for side in self.glories if side not in standard.achievements]
        if lacking:
            raise self.refusal(f"cannot be played with packs that lack {join_with(lacking)}")
        return _adapted(self.adapt, standard) if self.adapt else standard

    def refusal(self, clause: str) -> OptionError:
        return OptionError(f"The variant {self.name} {clause} (rule {self.rule}).")


@dataclass(frozen=True)
class OptionalRule:
    """An option of its own, which mixes with the variants and with other optional rules."""

    option: Option
    # Called with every option and the number of players, unless this one is at its default.
    # Raises `OptionError` for a combination that cannot be played.
    expansions: Callable[[Options, int], Sequence[Expansion]]
    # Gives the components as they are played with these options. It must cache what it makes.
    adapt: Callable[[Options, Components], Components] | None = None
    # Makes the game a part of a larger one. It also gets the options, packs and number of players.
    enclose: Callable[[HighFrontier, Options, Packs, int], AnyRuleset] | None = None


@lru_cache(maxsize=16)
def _adapted(adapt: Callable[[Components], Components], standard: Components) -> Components:
    """Components are the keys of caches, so all games of a variant share one object."""
    return adapt(standard)


def _modules(names: Sequence[str]) -> str:
    return f"the {join_with([*names])} module{'s' * (len(names) > 1)}"
