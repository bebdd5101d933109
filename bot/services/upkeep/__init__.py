"""What reaches across every subject: deliveries, timers, damage, privacy and the daily chores."""
