import copy
import json
import pickle
import re
from pathlib import Path

import numpy as np
import pytest

from c3gym.data.building_types import BuildingType
from c3gym.data.resources import Resource
from c3gym.errors import FormatError, lookup
from c3gym.formats import check_city, save_city
from c3gym.scenarios import load_scenario, province, scenario_names, start_city
from c3gym.scenarios.schema import Section
from c3gym.sim.memory import digest
from c3gym.sim.schedule import advance
from c3gym.sim.state.economy import Partner
from c3gym.sim.state.scenario import Difficulty, InvasionKind, Phase, RandomEvent
from tests.formats.game_files import small_save, started

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "configs" / "scenario.toml"


@pytest.mark.parametrize("name", scenario_names())
def test_a_built_in_scenario_starts_and_runs(name):
    c = started(name)
    advance(c, 9600)
    check_city(c)
    assert c.clock.year == 1 and load_scenario(name).description


def test_the_example_reaches_the_city():
    c = started(EXAMPLE)
    scenario, trade = c.scenario, c.trade
    assert (c.finance.treasury, c.land.width, scenario.goals.favor, scenario.expansion_year) == (
        9000,
        64,
        55,
        5,
    )
    assert c.rules.finite_fish and not c.rules.late_loans and scenario.gods_act
    assert not scenario.allowed[[BuildingType.HIPPODROME, BuildingType.LARGE_TEMPLE_MARS]].any()
    assert scenario.allowed[BuildingType.SMALL_TEMPLE_MARS]
    assert scenario.local[Resource.IRON] and not scenario.local[Resource.MARBLE]
    assert trade.cities["partner"][1:3].tolist() == [Partner.TRADING, Partner.FUTURE_TRADING]
    assert trade.cities[2].by_sea and trade.cities[2].sells[Resource.WINE]
    assert trade.routes[trade.cities[1].route].quota[Resource.POTTERY] == 25
    assert (scenario.requests[0].resource, scenario.requests[0].months_left) == (Resource.POTTERY, 24)
    assert (scenario.invasions[0].kind, scenario.invasions[0].warning_years) == (InvasionKind.ENEMY_ARMY, 3)
    assert (scenario.price_changes[0].amount, scenario.demand_changes[0].route) == (-20, 1)
    assert (scenario.emperor_change.phase, scenario.revolt.phase) == (Phase.COMING, Phase.NEVER)
    assert scenario.random_events[RandomEvent.CLAY_PIT_FLOODS] and scenario.random_events.sum() == 3


def test_a_list_of_allowed_buildings_forbids_the_rest():
    allowed = started({"allowed": ["Road", "farms"], "forbidden": ["pig-farm"]}).scenario.allowed
    assert allowed[[BuildingType.ROAD, BuildingType.WHEAT_FARM, BuildingType.SMALL_TENT]].all()
    assert not allowed[[BuildingType.WELL, BuildingType.PIG_FARM]].any()


def test_buildings_go_by_the_names_that_a_city_takes():
    allowed = started({"allowed": ["housing", "clinic", "theatre"], "forbidden": ["baths"]}).scenario.allowed
    assert allowed[[BuildingType.SMALL_TENT, BuildingType.DOCTOR, BuildingType.THEATER]].all()
    assert not allowed[BuildingType.WELL]


def test_one_more_file_is_one_more_built_in_scenario(tmp_path, monkeypatch):
    files = {"2-valley": "funds = 7", "10-peak": 'based_on = "valley"', "far-isle": 'based_on = "peak"'}
    for name, text in files.items():
        (tmp_path / f"{name}.toml").write_text(text)
    monkeypatch.setattr(province, "BUILT_IN", tmp_path)
    monkeypatch.setattr(province, "_built_in", province._built_in.__wrapped__)
    assert scenario_names() == ["valley", "peak", "far-isle"]
    assert started("far isle").finance.treasury == 7


@pytest.mark.parametrize("name", ["town", "town.bak"])
def test_a_saved_city_is_a_scenario_whatever_it_is_called(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    save_city(started({"funds": 77}), name)
    assert started(name).finance.treasury == 77


def test_a_scenario_inherits_what_it_does_not_give():
    c = started({"based_on": "Valley", "funds": np.int64(123), "map": {"size": 44}})
    assert (c.finance.treasury, c.land.width, c.scenario.goals.population) == (123, 44, 2000)
    assert (
        c.land.terrain[46 : 46 * 45].tolist()
        != started({"map": {"size": 44}}).land.terrain[46 : 46 * 45].tolist()
    )


def test_rules_and_difficulty_can_be_replaced():
    c = started(load_scenario("valley", rules="alternate", difficulty="very easy"))
    assert all(c.rules.tolist()) and c.scenario.difficulty == Difficulty.VERY_EASY
    assert sum(started(load_scenario(load_scenario(EXAMPLE), rules={"Late loans": True})).rules.tolist()) == 1
    assert not any(started("valley").rules.tolist())


def test_the_map_seed_draws_the_land_and_the_event_seed_the_dates():
    first, other_map, other_luck = (started("frontier", *seeds) for seeds in [(1, 1), (2, 1), (1, 2)])
    assert not np.array_equal(first.land.terrain, other_map.land.terrain)
    assert np.array_equal(first.land.terrain, other_luck.land.terrain)
    assert first.scenario.invasions.tolist() == other_map.scenario.invasions.tolist()
    assert first.scenario.invasions.tolist() != other_luck.scenario.invasions.tolist()


def test_a_start_does_not_depend_on_what_the_memory_held():
    fresh, used = started("frontier", 3, 4), started("capital")
    advance(used, 3000)
    start_city(used, load_scenario("frontier"), 3, 4)
    for c in (fresh, used):
        advance(c, 3000)
    assert digest(used) == digest(fresh)


def test_a_scenario_comes_back_from_its_settings_or_a_pickle():
    scenario = load_scenario(EXAMPLE, rules="alternate")
    for again in (json.loads(json.dumps(scenario.settings)), pickle.loads(pickle.dumps(scenario))):
        assert digest(started(again)) == digest(started(copy.deepcopy(scenario)))


def test_a_save_is_a_scenario_that_resumes(tmp_path):
    path = small_save().write(tmp_path / "hamlet.SAV")
    c = started(load_scenario(path, rules="alternate"), event_seed=9)
    assert (c.people.population, c.clock.month, c.seed, c.rules.late_loans) == (40, 5, 9, True)
    with pytest.raises(FormatError, match="funds cannot be set for a saved city"):
        load_scenario({"file": path, "funds": 1})


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    path = tmp_path / "SCENARIO.TOML"
    path.write_bytes(b"\xef\xbb\xbf" + EXAMPLE.read_bytes().replace(b"\n", b"\r\n"))
    assert digest(started(path)) == digest(started(EXAMPLE))


def test_a_misspelt_scenario_names_the_nearest():
    with pytest.raises(ValueError, match="did you mean 'valley'"):
        load_scenario("valey")
    with pytest.raises(ValueError, match=r"'zzz' \(choices: village"):
        load_scenario("zzz")


def test_names_forgive_case_spaces_and_hyphens():
    assert lookup(" Engineer's-POST ", BuildingType, "building") is BuildingType.ENGINEERS_POST


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("fonds = 5", "unknown key 'fonds'; did you mean 'funds'"),
        ("[map]\nforrest = 5", "map: unknown key 'forrest'; did you mean 'forest'"),
        ("[[requests]]\nyear = 1\nresource = 'oil'\namuont = 5", "requests #1: .*did you mean 'amount'"),
        ("[events]\nearthquake = {year = 1, severty = 'small'}", "did you mean 'severity'"),
        ("climate = 'dessert'", "climate: .*did you mean 'desert'"),
        ("forbidden = ['prefekture']", "did you mean 'prefecture'"),
        ("forbidden = ['House']", "house cannot be forbidden"),
        ("partners = [{name = 'Ostia'}, {name = 'ostia'}]", "same name"),
        ("map = 5", "map: should be a table, not 5"),
        ("years = 5\nfunds =\xa05", r"line 2.*'funds =\\xa05'"),
        ("rules = 'alternat'", "did you mean 'alternate'"),
        ("[rules]\nlate_lones = true", "rules: unknown rule .*did you mean 'late_loans'"),
        ('name = "\\u001b[2J"', "not one line of plain text"),
        ("based_on = 'vally'", "did you mean 'valley'"),
        ("resources = ['pottery']", "unknown natural resource"),
        ("funds = '5,000'", "funds: should be a valid integer, not '5,000'"),
        ("gods = 'no'", "gods: should be a valid boolean"),
        ("[map]\nsize = 1000", "map.size: should be less than or equal to 160"),
        ("[map]\nforest = 60", "at most 50%"),
        ("[[partners]]\nname = 'A'\nbuys = {oil = 20}", "0, 15, 25 or 40"),
        ("[[partners]]\nname = 'A'\nroute = 'sea'\n[map]\nwater = 'lake'", "needs water"),
        ("[[invasions]]\nyear = 1", "invasions #1.men: is required"),
        ("file = 'a.map'\n[map]\nsize = 40", "not both"),
        ("funds = ", r"not valid TOML.*"),
        ("a = " + "[" * 5000, "not valid TOML"),
        ("a." * 20_000 + "a = 1", "too many dots"),
        ("# " * 200_000, "too large"),
        ("name = '\udce9'", "not UTF-8"),
    ],
    ids=lambda text: text[:30].encode("ascii", "replace").decode(),
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, text, cause):
    (tmp_path / "bad.toml").write_bytes(text.encode(errors="surrogateescape"))
    with pytest.raises(FormatError, match=rf"bad\.toml: .*{cause}"):
        load_scenario(tmp_path / "bad.toml")


def test_every_key_and_built_in_scenario_is_documented():
    words = set(
        re.findall(r"\w+", " ".join(re.findall("`(.*?)`", (ROOT / "docs" / "scenarios.md").read_text())))
    )
    assert {key for section in Section.__subclasses__() for key in section.model_fields} <= words
    assert set(scenario_names()) <= words
