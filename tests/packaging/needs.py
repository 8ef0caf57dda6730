"""A test that lacks something says so, and never gets away with it in CI."""

import os

import pytest


def need(present, what):
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
