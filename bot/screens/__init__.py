"""Pure functions from a scene to a message."""
