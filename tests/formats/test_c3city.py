import io
import json
import os
import zipfile
from pathlib import Path

import numpy as np
import pytest

from c3gym.errors import FormatError
from c3gym.formats import load_city, save_city
from c3gym.sim.memory import digest
from c3gym.sim.schedule import advance
from c3gym.sim.state.scenario import Climate, Difficulty
from tests.formats.game_files import opened, small_save

DAY = 50


@pytest.fixture
def city(tmp_path):
    c = opened(small_save().write(tmp_path / "hamlet.sav"), seed=5)
    advance(c, 3 * DAY + 7)
    return c


@pytest.fixture
def saved(city, tmp_path):
    save_city(city, tmp_path / "hamlet.c3city")
    return tmp_path / "hamlet.c3city"


def rewrite(path, change):
    """Let `change` edit the settings and the other members of a saved city."""
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    settings = json.loads(members.pop("city.json"))
    change(settings, members)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in ({"city.json": json.dumps(settings)} | members).items():
            archive.writestr(name, content)


def npy(array):
    stream = io.BytesIO()
    np.save(stream, array)
    return stream.getvalue()


def assert_continues_alike(c, path, days):
    save_city(c, path)
    loaded = opened(path)
    for _ in range(4):
        assert digest(loaded) == digest(c)
        advance(c, days * DAY // 4)
        advance(loaded, days * DAY // 4)
    assert digest(loaded) == digest(c)


def test_a_saved_city_goes_on_as_the_original_does(city, tmp_path):
    for _ in range(12):
        advance(city, 13)
        assert_continues_alike(city, tmp_path / "a.c3city", 20)


def test_so_does_every_real_city(reference, tmp_path):
    for n, path in enumerate(sorted((reference / "cities").glob("*.sav"))):
        c = opened(path)
        advance(c, 37 * n)
        assert_continues_alike(c, tmp_path / f"{path.stem}.c3city", 24)


def test_the_same_city_gives_the_same_file(city, saved, tmp_path):
    save_city(opened(saved), tmp_path / "again.c3city")
    assert (tmp_path / "again.c3city").read_bytes() == saved.read_bytes()


def test_the_settings_can_be_read_and_edited_and_the_tables_opened_by_numpy(city, saved):
    assert np.array_equal(
        np.load(saved)["buildings.residents"], city.buildings["residents"][: city.buildings_used]
    )
    rewrite(saved, lambda s, _: s["city"].update({"finance.treasury": 99, "scenario.climate": "Desert"}))
    loaded = opened(saved)
    assert (loaded.finance.treasury, loaded.scenario.climate) == (99, Climate.DESERT)


def test_a_seed_or_difficulty_replaces_the_stored_one(saved):
    loaded = opened(saved, seed=6, difficulty="easy")
    assert (opened(saved).seed, loaded.seed, loaded.scenario.difficulty) == (5, 6, Difficulty.EASY)


def test_a_field_that_the_file_lacks_is_zero(saved):
    rewrite(saved, lambda s, members: (s["city"].pop("finance.tax_rate"), members.pop("land.tile_byte.npy")))
    assert opened(saved).finance.tax_rate == 0


def setting(name, value):
    return lambda settings, _: settings["city"].update({name: value})


def member(name, content):
    return lambda _, members: members.update({f"{name}.npy": content})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda settings, _: settings.update(version=2), "version 2"),
        (lambda settings, _: settings.update(city=[]), "holds no city"),
        (setting("finance.tresury", 1), "did you mean 'finance.treasury'"),
        (setting("finance.treasury", 1.5), "whole number"),
        (setting("finance.treasury", 10**30), "finance.treasury"),
        (setting("finance.tax_rate", 1 << 16), "tax_rate: is out of range"),
        (setting("scenario.climate", "dessert"), "did you mean 'desert'"),
        (setting("land.width", 50), "cannot have"),
        (setting("land.entry", 5), "land.entry is 5"),
        (setting("land.entry", 100), "false entry distance"),
        (setting("buildings_used", 2001), "limit is 2000"),
        (setting("people.population", 7), "census"),
        (member("land.terrain", npy(np.zeros(42 * 42, np.uint16))), "margin"),
        (member("land.terrain", npy(np.zeros(99999, np.uint16))), "shape"),
        (member("land.terrain", npy(np.array([print], object))), "land.terrain: not a plain"),
        (member("land.terrain", npy(np.zeros(4, float))), "whole numbers"),
        (member("land.terrain", b"junk"), "not a plain"),
        (member("land.terrain", bytes(40 << 20)), "too large"),
        (member("buildings.next_part", npy(np.ones(3, np.int16))), "parts of building 1"),
    ],
)
def test_a_bad_file_is_refused_and_the_city_stays(city, saved, change, cause):
    rewrite(saved, change)
    before = digest(city)
    with pytest.raises(FormatError, match=cause):
        load_city(city, saved)
    assert digest(city) == before


def test_a_truncated_file_is_refused(saved):
    saved.write_bytes(saved.read_bytes()[:-500])
    with pytest.raises(FormatError, match="truncated"):
        opened(saved)


def test_an_interrupted_save_leaves_the_old_file(city, saved, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    old = saved.read_bytes()
    advance(city, DAY)
    monkeypatch.setattr("os.fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        save_city(city, saved)
    assert saved.read_bytes() == old
    assert sorted(path.name for path in saved.parent.iterdir()) == ["hamlet.c3city", "hamlet.sav"]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_save_does_not_take_the_place_of_a_pipe(city, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(OSError, match="give a file's name"):
        save_city(city, tmp_path / "pipe")
    assert (tmp_path / "pipe").is_fifo()


def test_the_games_own_save_is_never_overwritten(city, tmp_path):
    with pytest.raises(ValueError, match=r"as a \.c3city"):
        save_city(city, tmp_path / "hamlet.sav")
    assert (tmp_path / "hamlet.sav").read_bytes() == small_save().content()


def test_a_file_of_version_1_still_opens_and_runs():
    """The scripted governor's village in its fourth year. The file must never be made again."""
    c = opened(Path(__file__).with_name("village-v1.c3city"))
    assert (c.people.population, c.finance.treasury, c.clock.days) == (1180, 2917, 600)
    assert (c.buildings_used, np.count_nonzero(c.walkers["kind"])) == (102, 54)
    advance(c, 48 * DAY)
    assert c.people.population == pytest.approx(1180, rel=0.3)
