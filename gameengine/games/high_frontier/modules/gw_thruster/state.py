"""What the state holds for the GW thruster module."""

from gameengine.games.high_frontier.stored import Stored


class GwThrusterState(Stored):
    pass
