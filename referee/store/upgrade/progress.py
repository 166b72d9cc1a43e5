"""Progress, from version 1 to 2, in which each answer names its game."""


def upgraded_answer(line: bytes) -> bytes:
    return line.replace(b"{", b'{"game":"parrattle",', 1)
