import copy
import csv
import pickle
import re
from pathlib import Path

import numpy as np
import pytest

from c3gym import City, CommandError
from c3gym.reports.events import WORDING
from c3gym.sim.chronicle import log
from c3gym.sim.commands.codes import MESSAGES, Refusal
from c3gym.sim.state.chronicle import News

MANUAL = (Path(__file__).parents[1] / "docs" / "city.md").read_text(encoding="utf-8")


@pytest.fixture
def town():
    city = City.new("village", seed=1)
    city.road((14, 20), (26, 20))
    city.build("house", 15, 21, to=(24, 22))
    city.build("forum", 16, 18)
    city.advance(days=60, ticks=7)
    return city


def test_the_manual_names_all_that_a_city_offers():
    assert [name for name in dir(City) if name[0] != "_" and not re.search(rf"[`.]{name}\b", MANUAL)] == []


def test_every_refusal_and_event_has_its_words():
    assert (set(MESSAGES), set(WORDING)) == (set(Refusal), set(News))


def test_the_seeds_decide_the_map_and_the_luck():
    maps = [City.new("village", seed, event_seed=luck) for seed, luck in [(1, 1), (1, None), (1, 2), (2, 1)]]
    assert [city.digest() == maps[0].digest() for city in maps] == [True, True, False, False]
    assert [city.text_map() == maps[0].text_map() for city in maps] == [True, True, True, False]


def test_months_run_to_the_change_of_month(town):
    assert (town.date.month, town.date.day) == (4, 13)
    town.advance(months=10)
    assert (town.date.month, town.date.day, town.state.clock.tick) == (2, 1, 0)
    assert town.history()["calendar_month"].tolist() == [*range(2, 13), 1, 2]
    assert town.history()["treasury"][-1] == town.stats()["treasury"]


def reloaded(city, folder):
    city.save(folder / "town.c3city")
    return City.load(folder / "town.c3city")


@pytest.mark.parametrize("way", ["copy", "deepcopy", "pickle", "file"])
def test_a_duplicate_goes_on_identically_and_independently(town, way, tmp_path):
    twin = {
        "copy": lambda: copy.copy(town),
        "deepcopy": lambda: copy.deepcopy(town),
        "pickle": lambda: pickle.loads(pickle.dumps(town)),
        "file": lambda: reloaded(town, tmp_path),
    }[way]()
    before = town.digest()
    twin.advance(days=200)
    assert town.digest() == before
    town.advance(days=200)
    assert town.digest() == twin.digest()


def test_a_wrapped_record_is_shared(town):
    City(town.state).set_tax(12)
    assert town.stats()["tax_rate"] == 12
    with pytest.raises(TypeError, match=r"City\.new"):
        City("valley")


def test_names_are_forgiving_and_numpy_integers_are_welcome(town):
    assert town.build(" Engineer's  POST ", np.int16(20), np.uint8(19)) == 30
    assert town.build("small-temple-Mars", 22, 18) == 50


@pytest.mark.parametrize(
    ("command", "arguments", "message"),
    [
        ("build", ("prefectur", 1, 1), "did you mean 'prefecture'"),
        ("build", ("large villa", 1, 1), "unknown building"),
        ("build", ("well", 40, 0), r"outside the map.*\(39, 39\)"),
        ("build", ("well", -1, 10**30), "outside the map"),
        ("build", ("well", 1.5, 2), "whole number"),
        ("build", ("well", 20, 19, (21, 19)), "line or an area"),
        ("road", (3, 4), r"give \(x, y\)"),
        ("road", (None, (3, 4)), r"give \(x, y\)"),
        ("set_tax", (26,), "from 0 to 25"),
        ("set_tax", (10**30,), "from 0 to 25"),
        ("set_wage", ("30",), "whole number"),
        ("set_mothballed", ("none",), "unknown resource"),
        ("hold_festival", ("Jupiter",), "unknown god"),
        ("govern_on", (12,), "24 or 60"),
    ],
)
def test_a_bad_command_says_why_and_changes_nothing(town, command, arguments, message):
    before = town.digest()
    with pytest.raises(CommandError, match=message):
        getattr(town, command)(*arguments)
    assert town.digest() == before


@pytest.mark.parametrize("time", [{"days": -1}, {"months": 10**9}])
def test_time_has_limits(town, time):
    with pytest.raises(ValueError, match=r"backwards|at most"):
        town.advance(**time)


def test_the_log_keeps_the_last_events_and_words_them_all(town):
    first = len(town.events())
    for number in range(300):
        log(town.state, number % len(News), 1, number, 0)
    events = town.events()
    assert [event.amount for event in events] == list(range(44, 300))
    assert [event.amount for event in town.events(since=first + 298)] == [298, 299]
    assert {str(event) for event in events if event.kind == "blessing"} == {
        f"{town.date}: Neptune blesses the city"
    }


def test_reports_agree_with_each_other_and_change_nothing(town):
    before, stats, taxes = town.digest(), town.stats(), town.tax_coverage()
    assert sum(b.residents for b in town.buildings()) == town.census().sum() == stats["population"] > 0
    assert taxes["registered"] + taxes["unregistered"] == stats["population"]
    assert (len(town.buildings()), len(town.walkers())) == (stats["buildings"], stats["walkers"])
    assert town.treasury_shares() == {(16, 18): stats["treasury"]}
    assert town.labour()["governance"] == {"needed": 6, "given": 6, "priority": 0}
    assert town.text_map().splitlines()[1 + 20][4 + 14 : 4 + 27] == 13 * "#"
    assert f"{stats['treasury']:,} denarii" in town.summary()
    assert town.digest() == before


def test_stats_of_real_saves_equal_the_reference_engine_s(reference):
    trajectories = sorted((reference / "trajectories").glob("*.csv"))
    assert trajectories
    for path in trajectories:
        with path.open(newline="") as file:
            row = next(csv.DictReader(file))
        # It counts decorative walkers, and not the buildings that were placed on the day of the save.
        expected = {name: int(row[name]) for name in list(row)[3:] if name not in ("walkers", "buildings")}
        assert City.load(reference / "cities" / f"{path.stem}.sav").stats().items() >= expected.items()
