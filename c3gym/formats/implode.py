"""A decoder for PKWARE's "implode" streams, in which the game packs the chunks of a save."""

from typing import Any

import numpy as np

from c3gym.data.records import U8, Code, Table, constant
from c3gym.errors import FormatError
from c3gym.sim.jit import rule, unit

END_LENGTH = 519
WINDOWS = range(4, 7)

# A length code's bits in order of arrival, the least length that it stands for, and its extra bits.
LENGTH_CODES = [
    ("101", 2, 0),
    ("11", 3, 0),
    ("100", 4, 0),
    ("011", 5, 0),
    ("0101", 6, 0),
    ("0100", 7, 0),
    ("0011", 8, 0),
    ("00101", 9, 0),
    ("00100", 10, 1),
    ("00011", 12, 2),
    ("00010", 16, 3),
    ("000011", 24, 4),
    ("000010", 40, 5),
    ("000001", 72, 6),
    ("0000001", 136, 7),
    ("0000000", 264, 8),
]
# The codes of a distance's high part come in runs that count down from a first one.
DISTANCE_RUNS = [("11", 1), ("1011", 2), ("10011", 4), ("011111", 15), ("0100001", 26), ("00001111", 16)]
DISTANCE_CODES = [f"{int(first, 2) - n:0{len(first)}b}" for first, run in DISTANCE_RUNS for n in range(run)]


def _by_next_byte(codes: list[str]) -> Any:
    """For each value of the next eight bits, the number of the code that they start with."""
    arriving = (f"{byte:08b}"[::-1] for byte in range(256))
    return constant(next(n for n, code in enumerate(codes) if bits.startswith(code)) for bits in arriving)


LENGTH_CODE = _by_next_byte([code for code, _, _ in LENGTH_CODES])
LENGTH_BITS = constant(len(code) for code, _, _ in LENGTH_CODES)
LEAST_LENGTH = constant(least for _, least, _ in LENGTH_CODES)
EXTRA_BITS = constant(extra for _, _, extra in LENGTH_CODES)
DISTANCE_CODE = _by_next_byte(DISTANCE_CODES)
DISTANCE_BITS = constant(len(code) for code in DISTANCE_CODES)


class Flaw(Code):
    NONE = 0
    BREAKS_OFF = 1
    HOLDS_TOO_MUCH = 2
    HOLDS_TOO_LITTLE = 3
    COPIES_FROM_BEFORE_ITS_START = 4


@rule
def _peek(packed: Table[U8], position: int, count: int) -> int:
    """Up to eight bits, from bit `position` on. Those past the end are 0."""
    index = position >> 3
    low = packed[index] if index < len(packed) else 0
    high = packed[index + 1] if index + 1 < len(packed) else 0
    return ((high << 8 | low) >> (position & 7)) & ((1 << count) - 1)


@unit
def _decode(packed: Table[U8], window: int, output: Table[U8]) -> int:
    """Fill `output` from the bits that follow the header, and return the stream's Flaw."""
    position = written = 0
    while position < 8 * len(packed):
        is_copy = _peek(packed, position, 1)
        byte = _peek(packed, position + 1, 8)
        if not is_copy:
            if written == len(output):
                return Flaw.HOLDS_TOO_MUCH
            output[written] = byte
            written += 1
            position += 9
            continue
        code = LENGTH_CODE[byte]
        position += 1 + LENGTH_BITS[code]
        length = LEAST_LENGTH[code] + _peek(packed, position, EXTRA_BITS[code])
        position += EXTRA_BITS[code]
        if length == END_LENGTH:
            return Flaw.NONE if written == len(output) else Flaw.HOLDS_TOO_LITTLE
        high = DISTANCE_CODE[_peek(packed, position, 8)]
        position += DISTANCE_BITS[high]
        low_bits = 2 if length == 2 else window
        distance = (high << low_bits) + _peek(packed, position, low_bits) + 1
        position += low_bits
        if distance > written:
            return Flaw.COPIES_FROM_BEFORE_ITS_START
        if written + length > len(output):
            return Flaw.HOLDS_TOO_MUCH
        for i in range(written, written + length):
            output[i] = output[i - distance]
        written += length
    return Flaw.BREAKS_OFF


def explode(stream: bytes, size: int) -> bytes:
    """Decode a stream that must hold exactly `size` bytes."""
    if len(stream) < 2 or stream[0] != 0 or stream[1] not in WINDOWS:
        raise FormatError("the compressed data has an unknown header")
    packed: Any = np.frombuffer(stream, np.uint8, offset=2)
    output: Any = np.empty(size, np.uint8)
    flaw = Flaw(_decode(packed, stream[1], output))
    if flaw:
        raise FormatError(f"the compressed data {flaw.name.lower().replace('_', ' ')}")
    return output.tobytes()
