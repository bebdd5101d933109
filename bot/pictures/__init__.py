"""Drawing, and the photos that people upload."""
