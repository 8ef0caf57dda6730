"""Waits for a condition, so that a busy machine makes a test slower but never wrong."""

import time

PATIENCE = 60


def until(condition, what="the condition"):
    """Returns the first true value of `condition()`."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return value
