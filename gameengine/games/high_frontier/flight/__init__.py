"""Moving rockets and freighters (F, G): the rules, the planner and the orders."""
