"""Parrattle's parts of the table."""
