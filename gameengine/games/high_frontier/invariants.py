"""What no order may change: every card is in one place, and no piece is used twice."""

from collections import Counter

from gameengine.games.high_frontier.cards import face_of, starting_card
from gameengine.games.high_frontier.colonization.state import Election
from gameengine.games.high_frontier.context import State, View
from gameengine.games.high_frontier.flight.frames import Moving
from gameengine.games.high_frontier.set_up import shown_faces
from gameengine.games.high_frontier.sites import CUBES, claims_of, cubes_in_use, disks_of
from gameengine.games.high_frontier.stacks import cargo_mass, is_empty, kind_of, kind_over_limit
from gameengine.games.high_frontier.state import Auction, SpareDisk, Stack


def check_invariants(view: View, state: State) -> None:
    _check_cards(view, state)
    for check in view.rules.invariants:
        check(view)
    public = state.public
    assert not public.claims.keys() & public.busted, "a claimed site is busted"
    assert all(c.factory or not c.colony for c in public.claims.values()), "a colony has no factory"
    won = [side for player in public.players for side in player.achievements]
    assert len(won) == len(set(won)), "an achievement was won twice"
    for seat, player in enumerate(public.players):
        assert player.water >= 0, "water is owed"
        assert player.water >= (state.private[seat].maximum or 0), "bid water was spent"
        has_disks = len(claims_of(view, seat)) <= disks_of(view, seat)
        assert has_disks or SpareDisk(seat) in public.frames, "too many claims"
        assert cubes_in_use(view, seat) <= CUBES, "too many cubes"
        is_excused = seat in view.progress.seats or player.owes_stacks
        assert is_excused or not kind_over_limit(view, seat), "too many stacks"
        for key, stack in player.stacks.items():
            assert (stack.id, stack.owner) == (key, seat), "a stack is filed wrongly"
            _check_stack(view, stack)
        _check_trips(view, seat)
    if not any(isinstance(frame, Auction | Election) for frame in public.frames):
        assert all(secrets.maximum is None for secrets in state.private), "a bid has lived on"


def _check_cards(view: View, state: State) -> None:
    piles, public = state.hidden.decks, state.public
    faces = shown_faces(public) + [face for pile in piles.values() for face in pile]
    expected = [face for deck in view.rules.decks for face in view.rules.components.fronts(deck)]
    expected += [player.faction for player in public.players]
    seats = range(len(public.players))
    expected += [starting_card(view, s, kind) for kind in view.rules.starting_cards for s in seats]
    found = Counter(face_of(view, face).front for face in faces)
    assert found == Counter(expected), "a card was lost or doubled"
    assert all(deck.unseen == len(piles[name]) for name, deck in public.decks.items()), "deck size"
    in_hands = [face for player in public.players for face in player.hand]
    assert all(face_of(view, face).front == face for face in in_hands), "a hand card is flipped"


def _check_trips(view: View, seat: int) -> None:
    player, frames = view.public.players[seat], view.public.frames
    under_way = {f.craft for f in frames if isinstance(f, Moving) and f.seat == seat}
    for craft in player.log.trips.keys() - under_way:
        stack, start = player.stacks.get(craft), player.log.trips[craft].legs[0].path[0]
        assert stack is not None, "a trip has lost its craft"
        assert stack.space == start, "a craft has left its trip"


def _check_stack(view: View, stack: Stack) -> None:
    kind = kind_of(view, stack)
    assert kind.fixed_at in ("", stack.space), "a stack has left its place"
    assert kind.takes_cargo or len(stack.cargo) <= 1, "a freighter carries one card"
    assert all(tanks > 0 for tanks in stack.tanks.values()), "tanks are owed"
    if any(isinstance(frame, Moving) and frame.seat == stack.owner for frame in view.public.frames):
        return
    assert kind.standing or not is_empty(view, stack), "an empty stack is on the map"
    if kind.has_tanks:
        assert stack.dry == max(cargo_mass(view, stack), 1), "the dry mass is out of date"
        assert view.rules.strip.empty(stack.dry) <= stack.wet <= view.rules.strip.top, "wet mass"
