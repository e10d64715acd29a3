"""The words of the reports, for a player who has no rulebook at hand."""

from gameengine.games.interstellar.names import Table

_MEANINGS = {
    "Alert": "On red alert a won fight kills the Goo. On yellow it domesticates the Goo, but is "
    "harder and deadlier. A change counts from the next Dozyear (F2a).",
    "Archenemy": "The Ideology opposite on the hexagon. While both have a Cyborg Awake, each "
    "gains 1 Stress a Dozyear (D7b).",
    "Arrival": "In Orbit at a Habitable planet all must land, and the game ends (J1a).",
    "Augmentation": "A Cyborg earns one of a Workcell's shape when any die succeeds there. It "
    "scores, improves rolls on that shape and opens research. Four make the Posthuman (H1g).",
    "Avatar": "The robot that works for an Ideology with no Cyborg Awake. It cannot die or "
    "research, and earns Augmentations only under redeye (B5).",
    "Charge": "What the batteries hold. It never falls below 1, so the last step cannot be spent "
    "(H2a).",
    "Cloud": "Each one that the ship enters destroys the foremost Blueprint and leaves a Nugget "
    "(D5e).",
    "Earthware": "The first success on such a card sends a radio signal home. That earns a "
    "Medallion and turns an Earth Data card faceup for all (G1e).",
    "Foolhardy": "Such a card needs a facedown Nugget outside the Cosmos. A success flips them "
    "all, and the majority picks the X or the O result. A tie makes the Posthuman (E6).",
    "Fryby": "At a gas giant or dwarf, `choose brake fryby` takes 1 off the speed, for charge and "
    "a Plasma Risk Roll (F2d).",
    "Goo": "It breaks out when a Cyborg rolls below its Stress on a Workcell. In each later "
    "Dozyear that it is not beaten, it eats the Workcells of its shape, or else the Blueprint. "
    "Domesticated, it scores and helps to make planets Habitable (H3, H4).",
    "Icebrake": "At a Sunlens, `choose brake icebrake` takes 1 off the speed, for charge and a "
    "Plasma Risk Roll (F2c).",
    "Mass step": "When the dry mass first falls to certain marks, the Commander gets a free step: "
    "`choose lighten` faster, slower, forward or back (E4a).",
    "Medallion": "It scores, and is a vote in elections. An Ideology holds one of each class, and "
    "most pass to whoever did the deed last (B12).",
    "Neutron sensitive": "A Plasma Risk Roll that brings neutrons destroys such a card (H6c).",
    "Nugget": "Erosion leaves one in the bow, facedown. It allows a Foolhardy Experiment, which "
    "flips it. Some planets and every cooperative victory need flipped ones (E3).",
    "Orphan": "A Cyborg who was decanted and not born, and so has no Wisdom in old age (E2e).",
    "Pod": "It lands volunteers, one of them a woman or the Posthuman, at a Star a little way "
    "ahead, while the ship flies on (I4).",
    "Pregnancy": "A young woman assigned to it rolls for a child, who joins an Ideology that has "
    "no Cyborg Awake. Marriage gives a reroll (H5).",
    "Pulse": "The order in which Workers take their Cells: gray, red, white, yellow, purple, "
    "green (D1).",
    "Redeye": "While the learning chit shows it, Avatars earn the Augmentations. Under blueeye "
    "Cyborgs do (E6d).",
    "Risky": "A Cyborg who rolls a 6 on such a card dies. On other cards that is 1 Stress (H1h).",
    "Selfish": "The carrot Regulation can move Workers off such a card (F1c).",
    "Shield": "Built from the mass that slenderizing saves. It sits in the bow, where clouds "
    "strike first, and opens its owner's right Slot (E5).",
    "Slenderize": "Halves a Blueprint's mass and changes its Tasks. The mass saved can become a "
    "Shield (E1c).",
    "Slot": "It holds a Cyborg or two Workcells. The left one goes with the Jars, the middle one "
    "with the life-support and the right one with its owner's Shield (B6).",
    "Stress": "A Cyborg who rolls below it on a Workcell frees Goo, and it adds to Age in "
    "Attrition Rolls. Marriage and sleep lower it (H1i, D6a).",
    "Wisdom": "What a Cyborg can do from Age 5, unless an Orphan. `explain` and a name gives it.",
    "State security": "A Commander without a Nugget may `seize from` an Ideology (F1a).",
    "Arranged marriage": "The Commander may `arrange marriage` or `arrange divorce`. Nobody else "
    "can end one, and the Commander's spouse cannot protest (F1b).",
    "Carrot": "The Commander may `reassign` any Workers from selfish Workcells (F1c).",
    "Pawn": "The Commander may `reassign` one Worker to a Task, to Goo or to a Foolhardy "
    "Experiment (F1d).",
    "Polygamy": "A Cyborg may marry both neighbours, and the Posthuman may marry (F4b).",
    "Exogamy": "Both spouses shed 1 Stress a Dozyear, and not just one of them (F4b).",
    "Monogamy": "No divorce, and the Commander's spouse cannot protest (F4b).",
    "Heterogamy": "Only a woman and a man can be married (F4b).",
    "Polycule": "No marriages, but every mother has a reroll (F4b).",
}
_SYNONYMS = {"Cloud": ("LIC", "erosion"), "Redeye": ("blueeye",), "Pregnancy": ("motherhood",)}

TERMS = {f"term:{word.lower()}": f"**{word}.** {text}" for word, text in _MEANINGS.items()}
TERM_NAMES: Table = {f"term:{w.lower()}": (w, *_SYNONYMS.get(w, ())) for w in _MEANINGS}


def meaning(word: str) -> str:
    return TERMS[f"term:{word}"]
