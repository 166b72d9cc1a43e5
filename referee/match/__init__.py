"""A game in progress: joins events to rules."""
