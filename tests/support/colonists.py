"""For the tests of colonists and futures."""

from tests.support.high_frontier import Colonization

# Red has the felony privilege, so Ada plays neither red nor a faction that earns water.
FACTIONS = ("Shimizu", "ESA", "PRC", "United Nations", "NASA")


def colony_game(more="", players=2, factions=FACTIONS):
    """Ada is orange, Ben green, and Cleo red."""
    modules = ",".join(filter(None, ["support", "colonist", more]))
    return Colonization(modules, factions=factions[:players])


def endgame(more="", players=3):
    return colony_game(f"freighter,gw-thruster,endgame,{more}".strip(","), players)


def prepare(game, chair):
    """Gives the player a TNO lab, so that only a 1 fails an epic hazard."""
    game.stage(chair, factories=["Huya"])


def supports_of(game, name):
    """The names of cards that make a terawatt thruster operational."""
    face = game.rules.components.faces[game.face(name)]
    supplies = ["Superconducting Adductor", "H-6Li Fusor", "Penning Trap"][: len(face.requires)]
    return supplies + ["heavy Pulsating Heat Pipe"] * bool(face.therms)


def covers(*faces):
    """Names the cards whose ability or future a test reaches."""

    def mark(test):
        test.covers = faces
        return test

    return mark


def covered(*modules):
    tests = [test for module in modules for test in vars(module).values()]
    return {face for test in tests for face in getattr(test, "covers", ())}


def stars(game):
    """Each star with a disk, as the future's name and its player's seat, or None if busted."""
    faces = game.rules.components.faces
    return [(faces[star.future].future, star.owner) for star in game.public.endgame.stars]


def station(game, chair, at=None, cards=(), promoted=False):
    """Moves a Bernal and adds cards to it. A promoted one gets a support that needs no other."""
    bernal = game.player(chair).stacks["bernal"]
    bernal.space = game.space(at) if at else bernal.space
    if promoted:
        card = next(c for c in bernal.cargo if c.face != game.player(chair).faction)
        card.face = game.rules.components.faces[card.face].reverse
        needs_a_reactor = card.face == "business-bernal"
        cards = [*cards, "Lyman Alpha Trap" if needs_a_reactor else "Dusty Plasma MHD"]
    if cards:
        passing = game.stack(chair, "outpost", bernal.space, cards)
        bernal.cargo += game.player(chair).stacks.pop(passing.id).cargo
    bernal.dry = sum(game.rules.components.faces[face].mass for face in bernal.faces)
    bernal.wet = game.rules.strip.empty(bernal.dry)
    game.match.trail = None
    return bernal
