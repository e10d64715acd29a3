"""What every game shares: the protocol, orders, dice, messages and records."""
