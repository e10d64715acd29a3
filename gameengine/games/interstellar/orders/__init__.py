"""All the orders of the game."""

from gameengine.core.decisions import Topic
from gameengine.core.ruleset import Module
from gameengine.games.interstellar.orders import assigning, choosing, queries, regulating
from gameengine.games.interstellar.rules.dozyear import HELM, PROTEST, REGULATE, RESULTS

BASIC = Module(
    "basic",
    orders=(
        assigning.Assign,
        assigning.Marry,
        assigning.Withdraw,
        assigning.Trash,
        choosing.Protest,
        regulating.Reassign,
        regulating.Seize,
        regulating.ArrangeMarriage,
        regulating.ArrangeDivorce,
        regulating.WithdrawRegulations,
        choosing.Choose,
        choosing.Always,
        choosing.Forget,
        assigning.End,
        queries.Questions,
        queries.Explain,
        queries.Odds,
        queries.Route,
    ),
    topics=(
        Topic(REGULATE, "you command, and could use a Regulation.", ("end",)),
        Topic(PROTEST, "a Regulation has been used, and a mutiny is possible.", ("end",)),
        Topic(RESULTS, "the dice are rolled, and you have something to choose.", ("end",)),
        Topic(HELM, "you command, and there is news before the ship moves.", ("end",)),
    ),
)
