"""A tournament's messages and files."""
