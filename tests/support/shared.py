"""Data that the checkout does not hold: the folder of recorded speakers, and Whisper's model."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"


def data_missing(reason):
    """Skip the test. Under `.ci/run` fail it, so that a pass there always covers hearing."""
    if os.environ.get("VOICEMIND_TESTS_REQUIRE_DATA"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def shared(name):
    """A path in the folder `shared`, which sits beside the checkout."""
    path = SHARED / name
    if not path.exists():
        data_missing(f"needs ../shared/{name}")
    return path
