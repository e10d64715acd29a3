"""Real workers on PostgreSQL and Redis, and the games that they are timed on."""
