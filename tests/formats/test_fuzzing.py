"""Every damaged file either raises a FormatError or gives a city that runs.

Run with NUMBA_BOUNDSCHECK=1 to have every index checked, and C3GYM_FUZZ=100 for a hundred times the cases.
"""

import os
import tomllib
from contextlib import suppress
from enum import EnumType
from pathlib import Path
from typing import get_args

import numpy as np
import pytest

from c3gym.data.records import allocate
from c3gym.errors import FormatError
from c3gym.formats import check_city, read_names, save_city
from c3gym.formats.check import BOUNDS
from c3gym.formats.fields import fields
from c3gym.formats.implode import explode
from c3gym.formats.sav_file import SavedGame
from c3gym.formats.sav_layout import SAVE_CHUNKS
from c3gym.sim.memory import copy_city, rebuild
from c3gym.sim.schedule import advance
from c3gym.sim.state.city import CityState
from c3gym.sim.state.limits import ON_MAP
from c3gym.views import plane
from tests.formats.game_files import (
    Draft,
    empire_file,
    implode,
    model_text,
    names_file,
    opened,
    small_map,
    small_save,
    started,
)

CASES = 30 * int(os.environ.get("C3GYM_FUZZ", 1))
YEAR = 9600
EXAMPLE = Path(__file__).parents[2] / "configs" / "scenario.toml"
REAL_CITIES = ["db-fort1", "inv1", "kknight", "brugle-lugdunum-native", "earthquake-during1", "tower2"]


def cases():
    return (np.random.default_rng(seed) for seed in range(CASES))


def damaged(content, rng, start=0, end=None):
    """A few bytes changed, and now and then the end cut off."""
    data = np.frombuffer(content, np.uint8).copy()
    places = rng.integers(start, end or len(data), rng.integers(1, 6))
    data[places] = rng.choice([0, 1, 127, 128, 255, *rng.integers(0, 256, 5)], len(places))
    return data.tobytes()[: rng.integers(len(data)) if rng.random() < 0.1 else None]


def disturb(values, rng):
    """Give one item of an array an extreme value, a small one, or that of another item."""
    if not values.size:
        return
    values = values.view(np.uint8) if values.dtype == bool else values
    limits, taken = np.iinfo(values.dtype), np.flatnonzero(values)
    index = rng.choice(taken) if len(taken) and rng.random() < 0.6 else rng.integers(values.size)
    choices = [limits.min, limits.max, -1, 0, 1, 2, rng.integers(20), rng.integers(120), rng.integers(2000)]
    choices.append(values.flat[rng.integers(values.size)])
    values.flat[index] = min(max(int(choices[rng.integers(len(choices))]), limits.min), limits.max)


def columns(memory):
    if not memory.dtype.names:
        return [memory] if memory.dtype.kind in "iu" else []
    return [column for name in memory.dtype.names for column in columns(memory[name])]


def disturbed(draft, rng):
    targets = [
        column for chunk in draft.chunks if chunk.name for column in columns(getattr(draft, chunk.name))
    ]
    for _ in range(rng.integers(1, 30)):
        disturb(targets[rng.integers(len(targets))], rng)
    return draft


def survivors(make):
    """How many cases `make(rng)` turns into a city without refusing. Each of those runs for a year."""
    count = 0
    for rng in cases():
        try:
            c = make(rng)
        except FormatError:
            continue
        advance(c, YEAR)
        count += 1
    return count


def written(path, content):
    path.write_bytes(content)
    return path


def test_compressed_streams():
    stream, refused = implode(bytes(range(200)) + bytes(3000)), 0
    for rng in cases():
        for content in (damaged(stream, rng), b"\0\6" + rng.bytes(50)):
            try:
                assert len(explode(content, 3200)) == 3200
            except FormatError:
                refused += 1
    assert refused


def test_the_bytes_of_a_save(tmp_path):
    content = small_save().content(compressed=True)
    assert survivors(lambda rng: opened(written(tmp_path / "a.sav", damaged(content, rng))))


def test_the_fields_of_a_save(tmp_path):
    assert survivors(lambda rng: opened(disturbed(small_save(), rng).write(tmp_path / "a.sav")))


@pytest.mark.parametrize("name", REAL_CITIES)
def test_the_fields_of_a_real_save(reference, tmp_path, name):
    save = SavedGame((reference / "cities" / f"{name}.sav").read_bytes())

    def make(rng):
        draft = Draft(SAVE_CHUNKS)
        for chunk in filter(None, (chunk.name for chunk in SAVE_CHUNKS)):
            getattr(draft, chunk)[...] = getattr(save, chunk)
        return opened(disturbed(draft, rng).write(tmp_path / "a.sav"))

    assert survivors(make)


def test_the_fields_of_a_map(tmp_path):
    assert survivors(lambda rng: started(disturbed(small_map(), rng).write(tmp_path / "a.map")))


def test_an_empire_file(tmp_path):
    path, first = small_map().write(tmp_path / "a.map"), 1280 + 3 * 12800

    def make(rng):
        written(tmp_path / "c32.emp", damaged(empire_file(), rng, first, first + 5 * 64))
        return started(path)

    assert survivors(make)


def test_a_model_file(tmp_path):
    save, cells = small_save().write(tmp_path / "a.sav"), model_text().split(",")

    def make(rng):
        edited = np.array(cells, object)
        numbers = [n for n, cell in enumerate(cells) if cell.lstrip("-").isdigit()]
        edited[rng.choice(numbers, 8)] = rng.choice(["0", "0", "1", "4", "-1", "100", "1000", "32767"], 8)
        content = ",".join(edited).encode()
        written(tmp_path / "model.txt", damaged(content, rng) if rng.random() < 0.3 else content)
        return started({"file": save, "model": tmp_path / "model.txt"})

    assert survivors(make)


def test_a_names_file(tmp_path):
    read = []
    for rng in cases():
        with suppress(FormatError):
            read.append(
                read_names(written(tmp_path / "c3.eng", damaged(names_file(), rng, 0, 600))).glossary()
            )
    assert read and all(name.isprintable() for glossary in read for name in glossary.values())


def test_the_bytes_of_a_scenario_file(tmp_path):
    content = EXAMPLE.read_bytes()
    assert survivors(lambda rng: started(written(tmp_path / "a.toml", damaged(content, rng)))) < CASES


def test_the_values_of_a_scenario_file():
    def slots(value):
        keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else []
        return [slot for key in keys for slot in [(value, key), *slots(value[key])]]

    def make(rng):
        keys = tomllib.loads(EXAMPLE.read_text())
        holder, key = (found := slots(keys))[rng.integers(len(found))]
        values = [0, 1, 4, 8, 40, 100, 160, 1000, 30_000, -1, 2**70, "", "x", 1.5, True, [], {}, [[]], None]
        holder[key] = values[rng.integers(len(values))]
        return started(keys)

    assert survivors(make)


def test_the_bytes_of_a_saved_city(tmp_path):
    save_city(opened(small_save().write(tmp_path / "a.sav")), tmp_path / "a.c3city")
    content = (tmp_path / "a.c3city").read_bytes()
    assert survivors(lambda rng: opened(written(tmp_path / "b.c3city", damaged(content, rng)))) < CASES


def scramble(field, c, rng):
    """Give many items of a field values that each pass the check of its range."""
    valid, values = BOUNDS.get(field.name, get_args(field.hint)[-1]), field.values
    if valid == ON_MAP:
        choices = plane(c, np.arange(c.land.tiles)).ravel()
        choices = [0, choices[0], choices[-1], *rng.choice(choices, 5)]
    elif isinstance(valid, range):
        choices = [valid[0], valid[-1], *rng.integers(valid.start, min(valid.stop, 200), 5)]
    elif isinstance(valid, EnumType):
        choices = list(valid)
    elif values.dtype == bool:
        choices = [False, True]
    else:
        choices = np.array([np.iinfo(values.dtype).min, np.iinfo(values.dtype).max, -1, 0, 1, 9, 100])
    chosen = rng.random(values.shape) < (0.3 if values.size > 4 else 1)
    values[...] = np.where(chosen, rng.choice(choices, values.shape).astype(values.dtype), values)


def fields_disturbed(original):
    """What a .c3city with a valid archive and any content comes to."""

    def make(rng):
        edited, c = allocate(CityState, 2)
        copy_city(edited, original)
        targets = list(fields(edited))
        disturb(targets[rng.integers(len(targets))].values, rng)
        for index in rng.integers(len(targets), size=3):
            scramble(targets[index], original, rng)
        check_city(edited)
        copy_city(c, edited)
        rebuild(c)
        return c

    return make


def test_the_fields_of_a_saved_city(tmp_path):
    assert survivors(fields_disturbed(opened(small_save().write(tmp_path / "a.sav"))))


@pytest.mark.parametrize("name", REAL_CITIES)
def test_the_fields_of_a_real_saved_city(reference, name):
    assert survivors(fields_disturbed(opened(reference / "cities" / f"{name}.sav")))
