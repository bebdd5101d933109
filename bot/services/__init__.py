"""What the bot does, by subject. Most services are plain functions that run inside one transaction."""
