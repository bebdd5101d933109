"""All SQL: one module per subject. It stores and finds, and decides nothing. Internal: see docs/architecture.md."""
