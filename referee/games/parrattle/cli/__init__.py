"""Parrattle's commands."""
