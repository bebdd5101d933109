"""The demo in a browser: a small Discord client, served on loopback."""
