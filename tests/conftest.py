import os
import signal
from pathlib import Path

import pytest

# A shell starts a background job with Ctrl-C ignored, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def reference():
    """The folder of real cities and the reference engine's results."""
    if "C3GYM_REFERENCE" not in os.environ:
        pytest.skip("C3GYM_REFERENCE is not set")
    return Path(os.environ["C3GYM_REFERENCE"])


@pytest.fixture
def field():
    from tests.field import Field

    return Field()
