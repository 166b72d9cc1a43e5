"""Pug Party: a race to shed one's cards onto a pile that rises or falls."""
