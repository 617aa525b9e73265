"""Scenarios, the empire table, c3_model.txt and c3.eng."""

import numpy as np
import pytest

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDING_MODELS, Permit
from c3gym.data.houses import HOUSE_MODELS
from c3gym.data.resources import Resource
from c3gym.errors import FormatError
from c3gym.formats import check_city, read_names
from c3gym.scenarios import load_scenario
from c3gym.sim.memory import digest
from c3gym.sim.schedule import advance
from c3gym.sim.state.scenario import Climate, InvasionKind
from tests.formats.game_files import empire_file, model_text, names_file, small_map, started

NATIVES = [BuildingType.NATIVE_HUT, BuildingType.NATIVE_MEETING, BuildingType.NATIVE_CROPS]


def natives(c):
    return [int(np.sum(c.buildings["kind"] == kind)) for kind in NATIVES]


def test_a_map_starts_with_its_land_natives_goals_and_schedule(tmp_path):
    file = small_map()
    file.scenario["permits"][Permit.FORTS] = 0
    scenario = load_scenario(file.write(tmp_path / "Petit.MAP"), difficulty="easy")
    assert (scenario.name, scenario.description, scenario.target_population) == ("Petit", "Très petit", 1500)
    c = started(scenario)
    assert (c.finance.treasury, c.scenario.climate, natives(c)) == (10_000, Climate.DESERT, [2, 1, 1])
    assert c.land.terrain[21 * 42 + 21] == 0
    assert [c.scenario.goals[name] for name in ("culture", "prosperity", "favor")] == [30, 0, 60]
    assert not c.scenario.allowed[BuildingType.FORT_JAVELIN] and c.scenario.allowed[BuildingType.WELL]
    assert 2 <= c.scenario.requests[0].month <= 9 and c.scenario.requests[0].months_left == 36
    assert c.walkers_used == 1 + 12  # zebras
    assert digest(started(scenario, map_seed=9)) == digest(c)


def test_the_empire_file_beside_a_map_gives_its_trade(tmp_path):
    (tmp_path / "C32.EMP").write_bytes(empire_file())
    scenario = load_scenario(small_map().write(tmp_path / "a.map"))
    c = started(scenario)
    assert [path.name for path in scenario.files] == ["a.map", "C32.EMP"]
    assert np.flatnonzero(c.scenario.local).tolist() == [Resource.FRUIT, Resource.IRON]
    assert (c.trade.cities[2].by_sea, c.trade.cities[2].cost) == (True, 900)
    assert c.trade.routes[2].quota[Resource.WEAPONS] == 25
    assert (c.scenario.roman_march, c.scenario.invasions["warning_years"][:2].tolist()) == (5, [2, 0])


def test_an_empire_without_an_invasion_path_sends_no_army(tmp_path):
    (tmp_path / "c32.emp").write_bytes(empire_file(number=0))
    c = started(small_map().write(tmp_path / "a.map"))
    assert c.scenario.invasions["kind"][:2].tolist() == [InvasionKind.NONE, InvasionKind.UPRISING]


@pytest.mark.parametrize("climate", Climate)
def test_without_one_a_map_can_still_get_every_resource(tmp_path, caplog, climate):
    file = small_map()
    file.set("scenario", climate=climate)
    c = started(file.write(tmp_path / "a.map"))
    obtainable = c.scenario.local | c.trade.cities["sells"].any(axis=0)
    made = [Resource.OIL, Resource.FURNITURE, Resource.POTTERY]
    assert all(obtainable[resource] for resource in Resource if resource and resource not in made)
    assert "no c32.emp" in caplog.text


def test_a_scenario_file_can_amend_a_map(tmp_path):
    small_map().write(tmp_path / "a.map")
    (tmp_path / "a.toml").write_text('file = "a.map"\nfunds = 77\nresources = ["marble"]\npartners = []')
    c = started(tmp_path / "a.toml")
    assert (c.finance.treasury, c.trade.cities_used, c.scenario.climate) == (77, 1, Climate.DESERT)
    assert np.flatnonzero(c.scenario.local).tolist() == [Resource.MARBLE]


def test_a_partner_that_could_never_trade_is_refused(tmp_path):
    keys = {
        "file": small_map().write(tmp_path / "a.map"),
        "partners": [{"name": "A", "after_expansion": True}],
    }
    with pytest.raises(FormatError, match="expansion needs a year"):
        load_scenario(keys)
    assert started(keys | {"events": {"expansion": 3}}).scenario.expansion_year == 3


def test_a_bad_map_or_empire_is_refused(tmp_path):
    path = tmp_path / "a.map"
    path.write_bytes(small_map().content()[:-1])
    with pytest.raises(FormatError, match="211,692 bytes"):
        load_scenario(path)
    file = small_map()
    file.set("scenario", climate=3)
    with pytest.raises(FormatError, match="climate is 3"):
        load_scenario(file.write(path))
    (tmp_path / "c32.emp").write_bytes(b"short")
    with pytest.raises(FormatError, match=r"c32\.emp: an empire file has"):
        load_scenario(small_map().write(path))


@pytest.mark.parametrize(
    ("name", "expected"),
    [("Tripontium", [34, 2, 82]), ("Berenice", [35, 4, 200]), ("Brigantium", [57, 3, 105])],
)
def test_real_maps_start_and_run(reference, name, expected):
    c = started(reference / "maps" / f"{name}.map")
    advance(c, 2 * 9600)
    check_city(c)
    assert natives(c) == expected


def with_model(tmp_path, text):
    (tmp_path / "c3_model.txt").write_bytes(text.encode())
    return load_scenario({"based_on": "village", "model": tmp_path / "c3_model.txt"}).template.model


@pytest.mark.parametrize(
    "edit", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n").replace(",", " , ")]
)
def test_a_model_file_is_read_by_position(tmp_path, edit):
    model = with_model(tmp_path, edit(model_text()))
    assert model.buildings.tolist() == BUILDING_MODELS.tolist()
    assert model.houses.tolist() == HOUSE_MODELS.tolist()


def test_a_model_file_replaces_the_tables(tmp_path):
    model = with_model(tmp_path, model_text().replace("92,Type 92,{,5,-1,", "Anything,{,500,-9,"))
    assert model.buildings[BuildingType.WELL].tolist()[:2] == (500, -9)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("ALL HOUSES", "", "not a c3_model.txt"),
        ("Type 92,{", "", "129 building records"),
        ("Type 92,{,5,", "Type 92,{,five,", r"line 95: number 1 \(cost\) is 'five'"),
        ("Type 92,{,5,", "Type 92,{,5.5,", "'5.5', not a whole number"),
        ("Type 92,{,5,", "Type 92,{,1 000,", "'1 000', not a whole number"),
        ("Type 92,{,5,", "Type 92,{,1O,", "'1O', not a whole number"),
        ("Type 92,{,5,", "Type 92,{,-5,", r"cost\[92\] is -5"),
        ("Type 92,{,5,", "Type 92,{,50000,", r"line 95: number 1 \(cost\) is '50000'"),
    ],
)
def test_a_bad_model_file_is_refused(tmp_path, old, new, cause):
    with pytest.raises(FormatError, match=cause):
        with_model(tmp_path, model_text().replace(old, new))


def test_names_are_found_by_group_and_position(tmp_path):
    (tmp_path / "c3.eng").write_bytes(names_file())
    names = read_names(tmp_path / "c3.eng")
    assert names.cities == [f"g21 s{n} é" for n in range(6)]
    assert (names.glossary()["vegetables"], names.glossary()["large_tent"]) == ("g23 s2 é", "g29 s1 é")


@pytest.mark.parametrize("length", [0, 8028, 9000])
def test_a_truncated_names_file_is_refused(tmp_path, length):
    (tmp_path / "c3.eng").write_bytes(names_file()[:length])
    with pytest.raises(FormatError, match=r"c3\.eng"):
        read_names(tmp_path / "c3.eng")
