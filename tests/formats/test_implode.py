import numpy as np
import pytest

from c3gym.errors import FormatError
from c3gym.formats.implode import explode
from tests.formats.game_files import implode

KNOWN = bytes.fromhex("00 04 82 24 25 8F 80 7F")


def test_the_published_example():
    assert explode(KNOWN, 13) == b"AIAIAIAIAIAIA"


def test_literals_and_long_runs_come_back():
    data = np.random.default_rng(0).bytes(300) + bytes(2000) + b"\x07" * 700
    assert explode(implode(data), len(data)) == data


@pytest.mark.parametrize(
    ("stream", "size", "cause"),
    [
        (b"", 1, "header"),
        (b"\x01" + KNOWN[1:], 13, "header"),
        (b"\x00\x07" + KNOWN[2:], 13, "header"),
        (KNOWN[:4], 13, "breaks off"),
        (KNOWN, 12, "too much"),
        (KNOWN, 1, "too much"),
        (KNOWN, 14, "too little"),
        (b"\x00\x04\xff\xff", 13, "before its start"),
    ],
)
def test_a_bad_stream_is_refused_with_its_cause(stream, size, cause):
    with pytest.raises(FormatError, match=cause):
        explode(stream, size)
