"""The names of the ten modules, which are the values of the option and the sources of handlers."""

COUNCIL, STRUGGLE, DEMOCRACY = "council", "struggle", "mandatory-elections"
EXOMIGRANTS, THRESHOLD, LEGACIES = "exomigrants", "threshold", "colonist-futures"
GLORIES, ACHIEVEMENTS = "double-glories", "achievements"
MERCENARIES, TOKENS = "mercenaries", "exploration-tokens"
