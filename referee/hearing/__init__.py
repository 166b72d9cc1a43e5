"""Turns sound into timed events. It is handed a vocabulary and never learns the right answer."""
