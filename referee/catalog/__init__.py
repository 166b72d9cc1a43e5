"""Finds and loads games/ and models/."""
