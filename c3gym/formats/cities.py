"""Loads and saves cities. A file is known by its content, whatever it is called."""

from numbers import Integral
from pathlib import Path

from c3gym.data.records import allocate
from c3gym.errors import lookup
from c3gym.formats import c3city
from c3gym.formats.check import check_city
from c3gym.formats.files import FilePath, naming, read_bytes, write_atomically
from c3gym.formats.sav import import_save
from c3gym.formats.sav_file import SavedGame, is_map, is_save, refusal
from c3gym.sim.city.founding import redraw_luck
from c3gym.sim.memory import copy_city, rebuild
from c3gym.sim.state.city import CityState
from c3gym.sim.state.scenario import Difficulty

GAME_SUFFIXES = (".sav", ".svx", ".map", ".mapx")
CITY_SUFFIXES = (*GAME_SUFFIXES, ".c3city")


def checked_seed(seed: int) -> int:
    if not (isinstance(seed, Integral) and 0 <= int(seed) < 1 << 63):
        raise ValueError(f"a seed must be a whole number from 0 to 2**63 - 1, not {seed!r:.40}")
    return int(seed)


def holds_city(path: Path) -> bool:
    """Whether a file is a map or a saved city, by its name or else by its content."""
    if path.suffix.lower() in (*CITY_SUFFIXES, ".toml") or not path.is_file():
        return path.suffix.lower() in CITY_SUFFIXES
    content = read_bytes(path)
    return content.startswith(c3city.MAGIC) or is_save(content) or is_map(content)


def read_city(blank: CityState, path: FilePath) -> bool:
    """Fill a newly allocated record from a file, and say whether the file was one of ours."""
    content = read_bytes(path)
    with naming(path):
        if content.startswith(c3city.MAGIC):
            c3city.unpack(blank, content)
            check_city(blank)
            rebuild(blank)
            return True
        if not is_save(content):
            raise refusal(content, "a saved city: neither a Caesar III .sav nor a .c3city")
        import_save(blank, SavedGame(content), path)
        return False


def load_city(c: CityState, path: FilePath, seed: int | None = None, difficulty: str | None = None) -> None:
    """Overwrite `c` with a .sav or .c3city file, or raise a FormatError and leave `c` as it was.

    A .sav holds neither a seed nor a difficulty, so they default to 0 and hard. A .c3city keeps its own,
    and goes on exactly as the saved city would, unless they are given.
    """
    loaded = allocate(CityState, 1)[0]
    is_ours = read_city(loaded, path)
    if difficulty is not None:
        loaded.scenario.difficulty = lookup(difficulty, Difficulty, "difficulty")
    if seed is not None and is_ours:
        redraw_luck(loaded, checked_seed(seed))
    elif seed is not None:
        loaded.seed = loaded.stream = checked_seed(seed)
    copy_city(c, loaded)


def save_city(c: CityState, path: FilePath) -> None:
    """Write a .c3city file. An interruption leaves any earlier file of that name whole."""
    if str(path).lower().endswith((*GAME_SUFFIXES, ".emp")):
        raise ValueError(f"{path}: c3gym does not write the game's files; save the city as a .c3city")
    write_atomically(path, c3city.pack(c))
