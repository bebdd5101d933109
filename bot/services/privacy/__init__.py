"""What is kept about a person or a server: exporting it, and erasing it."""
