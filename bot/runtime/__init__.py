"""Transactions, timers, worker processes and the heartbeat. It knows no game."""
