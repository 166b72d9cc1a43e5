"""The table: a local server, and the page that it shows.

It names no game. Everything that the page can see or do is a `Part`, and `parts.open_table` gathers them.
"""
