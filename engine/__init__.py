"""Pure rules. Knows seats, not users; no I/O, clock or global randomness. Internal: see docs/architecture.md."""
