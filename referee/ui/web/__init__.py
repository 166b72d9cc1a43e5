"""The table: a local server, and the page that it shows.

The shell (`guard`, `server`, `hub`) knows no game. Everything that the page can see or do is a `Part`, and
`table.open_table` lists the parts.
"""
