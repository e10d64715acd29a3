"""What the state holds for the simulation modules."""

from gameengine.games.high_frontier.stored import Stored


class SimulationState(Stored):
    # The seats whose Bernals have been to LEO, to their starting orbits, and to a dirtside (X1).
    launched: list[int] = []
    homed: list[int] = []
    settled: list[int] = []
