"""Readers of older formats. Each gives the next version as plain JSON.

This code is frozen. It imports nothing from the rest of the program, so no later change to a rule, a threshold or a
class can alter what an old file says. Only the store imports it.
"""
