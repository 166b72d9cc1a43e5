"""Waits for what another thread is about to bring about."""

import time

PATIENCE = 120
"""Seconds: only a test that fails waits them out."""


def until(condition):
    latest = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < latest, "it never happened"
        time.sleep(0.005)
