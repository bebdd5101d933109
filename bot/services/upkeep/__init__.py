"""What nobody clicks for: timers, deliveries, damage and the daily chores."""
