"""Stages battles on the small board of `crafts.py`."""

from tests.support.crafts import Yard

SANDWORM, NANOBOT = "Electrophoretic Sandworm", "Nanobot"
PROBE, ABLATIVE = "Lorentz-Propelled Microprobe", "Ablative Laser"
PULSED = "Flywheel Compulsator"


class Front(Yard):
    """Wartime. Ada is red, Ben orange and Cleo green. Nothing is entrenched until `dig_in`."""

    def __init__(self, more="", players=2, **rest):
        modules = ",".join(filter(None, ["combat", more]))
        super().__init__(modules, factions=("PRC", "Shimizu", "ESA")[:players], **rest)
        self.politics("War West")

    def outpost(self, chair, at, *cards):
        return self.stack(chair, "outpost", at, cards)

    def dig_in(self):
        self.next_turn(self.ada)

    def roll(self, *dice):
        self.rolls("attack", *dice)

    def shots(self):
        """Each shot so far, as the seat and the id of its weapon."""
        events = (event for entry in self.table.entries for event in entry.events)
        return [
            (e.facts["seat"], e.facts["weapon"].split()[-1]) for e in events if e.kind == "shot"
        ]

    def told(self):
        events = (event for entry in self.table.entries for event in entry.events)
        return self.table.names.in_markdown("\n".join(event.text for event in events))

    def colonies(self):
        """The seats of the colonies that have no factory."""
        return [stray.owner for stray in self.public.combat.strays]
