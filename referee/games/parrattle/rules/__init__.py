"""Parrattle: turn a card, and say at once what it calls for."""
