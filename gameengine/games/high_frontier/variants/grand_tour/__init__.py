"""The Grand Tour (V9): claims score by their distance, until every zone has one."""
