"""Parrattle in a terminal: what is drawn, and what a typed line means."""
