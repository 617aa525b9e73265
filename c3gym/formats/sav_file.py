"""Recognises the game's saves and scenarios, and splits them into their chunks."""

from typing import Any

import numpy as np

from c3gym.errors import FormatError
from c3gym.formats.files import naming
from c3gym.formats.implode import explode
from c3gym.formats.sav_layout import GRID_SIDE, MAP_CHUNKS, SAVE_CHUNKS, SCENARIO, Chunk
from c3gym.sim.state.limits import MAX_SIDE

SAVE_VERSION = 102
AUGUSTUS_VERSIONS = range(118, 256)
AUGUSTUS_SCENARIO = b"VERSION\0"
MAP_BYTES = 211692
MAP_SCENARIO_AT = 209968
STORED = 0x80000000  # in place of the length of a packed chunk that is not compressed after all


def game_text(raw: bytes, encoding: str = "cp1252") -> str:
    """Zero-terminated text, without control characters."""
    text = raw.partition(b"\0")[0].decode(encoding, "replace")
    return "".join(letter if letter.isprintable() else " " for letter in text).strip()


def _version(content: bytes) -> int:
    return int.from_bytes(content[4:8], "little")


def _fits_grid(block: Any) -> bool:
    width, height = int(block.width), int(block.height)
    top, left = divmod(int(block.origin), GRID_SIDE)
    sized = 0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE and block.padding == GRID_SIDE - width
    return sized and top >= 0 and left + width <= GRID_SIDE and top + height <= GRID_SIDE


def is_map(content: bytes) -> bool:
    return len(content) == MAP_BYTES and _fits_grid(np.frombuffer(content, SCENARIO, 1, MAP_SCENARIO_AT)[0])


def is_save(content: bytes) -> bool:
    return not is_map(content) and _version(content) == SAVE_VERSION


def refusal(content: bytes, wanted: str) -> FormatError:
    """The error for a file that is not the `wanted` kind."""
    if content.startswith(AUGUSTUS_SCENARIO):
        return FormatError("this is an Augustus scenario, which has other rules; use a Caesar III .map")
    if is_map(content):
        return FormatError("this is a scenario, not a saved city; start it with City.new or scenario=")
    if _version(content) in AUGUSTUS_VERSIONS:
        return FormatError(
            "this is an Augustus save, which has other rules; use one from Caesar III or Julius"
        )
    return FormatError(f"this is not {wanted}" if content else "the file is empty")


class GameFile:
    """A file's named chunks, as attributes. They hold whatever the file does: no value is checked."""

    def __init__(self, content: bytes, chunks: list[Chunk]) -> None:
        self._content, self._position = content, 0
        for number, chunk in enumerate(chunks, 1):
            with naming(f"chunk {number} ({chunk.name or 'unused'})"):
                value = np.frombuffer(self._unpack(chunk), np.dtype(chunk.item))[0]
            if chunk.name:
                setattr(self, chunk.name, value)
        if not _fits_grid(self.scenario):
            raise FormatError(f"a map of {self.scenario.width} by {self.scenario.height} tiles is impossible")
        self.width, self.height = int(self.scenario.width), int(self.scenario.height)

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"no chunk is called {name}")

    def _take(self, size: int) -> bytes:
        self._position += size
        if self._position > len(self._content):
            raise FormatError("the file is truncated")
        return self._content[self._position - size : self._position]

    def _unpack(self, chunk: Chunk) -> bytes:
        size = np.dtype(chunk.item).itemsize
        length = int.from_bytes(self._take(4), "little") if chunk.packed else STORED
        return self._take(size) if length == STORED else explode(self._take(length), size)

    def on_map(self, grid: np.ndarray) -> np.ndarray:
        """The playable part of a grid, by row and column."""
        top, left = divmod(int(self.scenario.origin), GRID_SIDE)
        return grid[top : top + self.height, left : left + self.width]

    def tiles(self, x: Any, y: Any) -> np.ndarray:
        """The city's tile numbers for arrays of map coordinates; 0 for those off the map."""
        x, y = np.asarray(x, np.int64), np.asarray(y, np.int64)
        inside = (x >= 0) & (x < self.width) & (y >= 0) & (y < self.height)
        return np.where(inside, (y + 1) * (self.width + 2) + x + 1, 0)

    def tile(self, x: int, y: int) -> int:
        return int(self.tiles(x, y))


class SavedGame(GameFile):
    """A .sav file, with the chunks of `SAVE_CHUNKS`."""

    def __init__(self, content: bytes) -> None:
        if not is_save(content):
            raise refusal(content, "a Caesar III saved game")
        super().__init__(content, SAVE_CHUNKS)


class MapFile(GameFile):
    """A .map file, with the chunks of `MAP_CHUNKS`."""

    def __init__(self, content: bytes) -> None:
        if not is_map(content):
            raise refusal(
                content, f"a Caesar III scenario, which has {MAP_BYTES:,} bytes and a map size in them"
            )
        super().__init__(content, MAP_CHUNKS)
