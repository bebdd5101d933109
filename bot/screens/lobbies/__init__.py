"""From an idle channel to the deal."""
