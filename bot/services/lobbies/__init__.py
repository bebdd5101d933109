"""Getting people to and from a table."""
