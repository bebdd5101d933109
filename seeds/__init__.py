"""Data shipped with Pawlor: card sets and message catalogues. Internal: see docs/architecture.md."""
