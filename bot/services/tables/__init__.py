"""One game, from the deal to its end."""
