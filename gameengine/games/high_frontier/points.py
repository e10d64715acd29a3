"""Where privileges, cards, achievements and modules plug into the rules. Flight has its own."""

from gameengine.core.rulepoints import Modifier, Trigger

BASIC = "basic"

# Handlers are `(view, seat, value, ...)`, with what each comment names after the value.

# The names of a seat's own privileges. Its view has only `rules` and `public`.
PRIVILEGES: Modifier[tuple[str, ...]] = Modifier("privileges")
STARTING_WATER: Modifier[int] = Modifier("starting water")
MAY_COMMIT_FELONIES: Modifier[bool] = Modifier("may commit felonies")
# The same, in one place only: the space.
MAY_COMMIT_FELONIES_AT: Modifier[bool] = Modifier("may commit felonies at")
# Whether a seat may decommission its humans anywhere, although it may commit no felony.
MAY_DISMISS_HUMANS: Modifier[bool] = Modifier("may dismiss humans")
# How many disks a seat has for claims.
CLAIM_DISKS: Modifier[int] = Modifier("claim disks")
OPERATIONS_A_TURN: Modifier[int] = Modifier("operations a turn")
# The most hand cards with which a seat may start an auction or bid; None for any number.
HAND_LIMIT: Modifier[int | None] = Modifier("hand limit")
INCOME: Modifier[int] = Modifier("income")
# The face that is sold.
SALE_PRICE: Modifier[int] = Modifier("sale price")
# The stack, the face and the site.
ISRU: Modifier[int] = Modifier("ISRU")
# The site.
HYDRATION: Modifier[int] = Modifier("hydration")
# What comes off a prospect roll: the stack, the platform and the site.
PROSPECT_BONUS: Modifier[int] = Modifier("prospect bonus")
# Whether one failed roll is made again after all rolls: the face that prospects.
REROLLS_A_FAILURE: Modifier[bool] = Modifier("rerolls a failure")
# The site.
MAY_REVIVE: Modifier[bool] = Modifier("may revive")
# The site, the grade of fuel, and the space that it goes to.
FACTORY_TANKS: Modifier[int] = Modifier("factory tanks")
# The grade of fuel that a refuel gives: the stack, the site, and the grade that the order named.
# A handler may raise `Refusal`.
REFUEL_GRADE: Modifier[str] = Modifier("refuel grade")
# What a stack's dry mass has beside its cards and tanks: the stack.
EXTRA_MASS: Modifier[int] = Modifier("extra mass")
# Whether a seat has humans in a space: the space.
HAS_HUMANS: Modifier[bool] = Modifier("has humans")
# How many of a seat's cubes are on the map.
CUBES_IN_USE: Modifier[int] = Modifier("cubes in use")
# The spaces where a factory's product may appear: the site and the face.
DELIVERIES: Modifier[list[str]] = Modifier("deliveries")
# The seat's factories that can refuel a craft in a space from afar: the space.
FEEDERS: Modifier[list[str]] = Modifier("feeders")
# The seats that would buy a black card outside LEO: the stack and the face. A handler may raise
# `Refusal`.
BUYERS: Modifier[list[int]] = Modifier("buyers")
# Where black cards are sold, in words: "in LEO".
MARKETS: Modifier[list[str]] = Modifier("markets")
# The reason to give when an order names a stack that the seat lacks: the stack's id.
WHY_NO_STACK: Modifier[str] = Modifier("why no stack")
# Each kind of points with its sum.
SCORE: Modifier[dict[str, int]] = Modifier("score")

# Handlers are `(view, seat, ...)`, and raise `Refusal`.

# The operation.
CHECK_OPERATION = Trigger("check operation")
# The faces that the seat would boost, produce, poach or be given in space.
CHECK_ENTERING_PLAY = Trigger("check entering play")
# The faces that the seat would boost.
CHECK_BOOST = Trigger("check boost")
# The face that the seat would sell, and its stack unless it is a hand card.
CHECK_SALE = Trigger("check sale")
# The `Goods` that the seat would give in a deal.
CHECK_GIVING = Trigger("check giving")
# A standing or dedicated stack that its player would decommission.
CHECK_DISMANTLING = Trigger("check dismantling")

# Handlers are `(turn, seat, ...)`.

# For each seat, after every order and all that followed from it.
AFTER_ORDER = Trigger("after order")
# Once, for the first seat, before anybody is told their faction.
FACTIONS_DEALT = Trigger("factions dealt")
# For each seat, before the first turn.
GAME_STARTS = Trigger("game starts")
TURN_STARTS = Trigger("turn starts")
# A handler may push a frame, which keeps the turn open.
TURN_IS_ENDING = Trigger("turn is ending")
TURN_ENDS = Trigger("turn ends")
# For each seat.
YEAR_ENDS = Trigger("year ends")
# The operation, just before it is performed.
OPERATES = Trigger("operates")
# The standing or dedicated stack that its player decommissions. Its module removes it.
DISMANTLES = Trigger("dismantles")
# The stack and its cargo, when a player decommissions by choice.
SCRAPS = Trigger("scraps")
# The stack and the faces that it is about to lose. A card that a handler turns over stays.
IS_LOSING = Trigger("is losing")
# The stack and the face, when a card prospects, refuels or attacks.
CARD_USED = Trigger("card used")
# The stack and the face, when a factory has made a card.
PRODUCED = Trigger("produced")
# The site and the grade, after a refuel.
REFUELLED = Trigger("refuelled")
# The site and the recipe, while its cards are still there.
INDUSTRIALIZES = Trigger("industrializes")
# The seat has gained a claim, and has a disk for each.
CLAIMS_GROW = Trigger("claims grow")
# For the winner: the card.
AUCTION_CLOSES = Trigger("auction closes")
# An auction or election is over, and nobody's water is tied up.
BIDS_ARE_SETTLED = Trigger("bids are settled")
# The stack and the faces, before a player decommissions them together by choice.
GIVES_UP = Trigger("gives up")
# For each side of a deal, once it is done: the receiver and the `Goods`.
GAVE = Trigger("gave")
# For each seat, with the seat that acts.
ANYONE_BOOSTS = Trigger("anyone boosts")
# For each seat, with the seat that has made a claim or built a factory.
ANYONE_SETTLES = Trigger("anyone settles")
