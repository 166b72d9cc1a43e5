"""What every other package speaks of: events, players, messages, and what a game must provide."""
