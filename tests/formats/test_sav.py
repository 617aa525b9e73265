from functools import cache

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import Labour, Role
from c3gym.data.houses import Service
from c3gym.data.records import allocate
from c3gym.data.resources import Resource
from c3gym.errors import FormatError
from c3gym.formats import load_city
from c3gym.formats.sav_file import SavedGame
from c3gym.sim.land.desirability import update_desirability
from c3gym.sim.land.water import supply_water, water_houses
from c3gym.sim.memory import copy_city, digest
from c3gym.sim.schedule import advance
from c3gym.sim.state.building import Order, Status
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Mark, Terrain
from c3gym.sim.state.scenario import Difficulty, InvasionKind, Phase
from c3gym.views import FACTS, plane
from tests.formats.game_files import empire_file, opened, small_map, small_save


def test_a_save_gives_its_city(tmp_path):
    c = opened(small_save().write(tmp_path / "hamlet.sav"))
    assert (c.clock.year, c.clock.month, c.clock.day, c.clock.tick) == (2, 5, 3, 20)
    assert (c.people.population, c.finance.treasury, c.finance.tax_rate, c.ratings.favor) == (40, 4321, 9, 47)
    assert (c.finance.this_year.taxes, c.finance.last_year.wages) == (17, 77)
    assert c.gods["mood"].tolist() == [50, 51, 52, 53, 54]
    assert c.workforce.categories[Labour.FOOD].priority == 1
    assert (c.scenario.difficulty, c.seed) == (Difficulty.HARD, 0)

    house, granary, warehouse, workshop = c.buildings[[1, 2, 3, 12]]
    assert (house.side, house.services[Service.THEATER], house.services[Service.VENUS]) == (2, 90, 45)
    assert house.stock[[Resource.WHEAT, Resource.MEAT, Resource.WINE, Resource.POTTERY]].tolist() == [
        30,
        7,
        1,
        4,
    ]
    assert granary.stock.tolist() == [0, 500] + [0] * 14
    assert (warehouse.bay_loads[2], warehouse.stock[Resource.POTTERY]) == (3, 300)
    assert warehouse.orders[Resource.CLAY] == Order.REFUSE
    assert set(c.buildings["main"][3:12]) == {3}
    assert (workshop.stock[Resource.CLAY], workshop.progress) == (200, 120)
    assert workshop.spawn_tile and workshop.entry_distance and house.entry_distance

    assert np.flatnonzero(c.scenario.local).tolist() == [Resource.CLAY]
    assert c.trade.cities[2].is_open and c.trade.routes[4].quota[Resource.POTTERY] == 25


def test_the_accounts_open_with_all_that_is_held_or_carried(tmp_path):
    c = opened(small_save().write(tmp_path / "hamlet.sav"))
    assert (c.people.arrived, c.wares[Resource.POTTERY].made) == (40, 4 + 300 + 100)


def test_a_cart_finishes_its_errand(tmp_path):
    c = opened(small_save().write(tmp_path / "hamlet.sav"))
    advance(c, 150)
    assert c.buildings[3].stock[Resource.POTTERY] == 400


def test_compression_and_the_name_make_no_difference(tmp_path):
    plain = opened(small_save().write(tmp_path / "a.sav"))
    assert digest(opened(small_save().write(tmp_path / "B.SAV", compressed=True))) == digest(plain)


def test_the_seed_and_difficulty_are_the_callers(tmp_path):
    path = small_save().write(tmp_path / "hamlet.sav")
    c = opened(path, seed=7, difficulty="Very Easy")
    assert (c.seed, c.scenario.difficulty) == (7, Difficulty.VERY_EASY)
    with pytest.raises(ValueError, match="did you mean 'normal'"):
        opened(path, difficulty="nromal")


def test_a_building_that_awaits_removal_frees_its_tiles(tmp_path):
    save = small_save()
    save.build(20, "theater", 30, 30, status=6)
    save.build(21, "theater", 34, 30, status=3)
    c = opened(save.write(tmp_path / "hamlet.sav"))
    assert c.buildings["status"][20:22].tolist() == [Status.FREE, Status.ACTIVE]
    assert not plane(c, c.land.terrain)[30:32, 30:32].any()


def test_plazas_faults_and_bridges_are_marked(tmp_path):
    save = small_save()
    save.area("flag_grid", 0, 0, 40)[[10, 20], 1] = 0x80
    save.area("terrain", 1, 20)[:] = Terrain.ROCK
    save.area("terrain", 30, 30, 3)[0] = Terrain.WATER | Terrain.ROAD
    save.area("bridges", 30, 30, 3)[0] = 4, 6, 2
    c = opened(save.write(tmp_path / "hamlet.sav"))
    marks = plane(c, c.land.marks)
    assert marks[[10, 20], 1].tolist() == [Mark.PLAZA, Mark.FAULT]
    assert marks[30, 30:33].tolist() == [Mark.LOW_BRIDGE, Mark.LOW_BRIDGE | Mark.PIER, Mark.LOW_BRIDGE]


def test_schedules_resume(tmp_path):
    save = small_save()
    save.set("scenario", earthquake_severity=1, earthquake_x=5, earthquake_y=5)
    save.set("earthquake", year=-48, month=4, phase=1, steps=40, steps_done=15, tips=[[6, 5]] * 4)
    save.scenario["invasion_kind"][:2] = InvasionKind.ENEMY_ARMY
    save.set("warnings", slice(1, 3), in_use=1, years_ahead=[1, 2], invasion=1)
    scenario = opened(save.write(tmp_path / "hamlet.sav")).scenario
    assert (scenario.earthquake.date.tolist(), scenario.earthquake.attempts_left) == (
        (Phase.UNDER_WAY, 2, 4),
        25,
    )
    assert scenario.invasions["kind"][:2].tolist() == [InvasionKind.NONE, InvasionKind.ENEMY_ARMY]
    assert scenario.invasions[1].warning_years == 2


def test_missing_marches_come_from_the_empire_file(tmp_path):
    (tmp_path / "C32.emp").write_bytes(empire_file(0))
    assert opened(small_save().write(tmp_path / "hamlet.sav")).scenario.roman_march == 5


def changed(chunk, slot=(), **values):
    save = small_save()
    save.set(chunk, slot, **values)
    return save.content()


BAD_FILES = {
    "is empty": lambda: b"",
    "not a saved city": lambda: b"hello, world",
    "Augustus save": lambda: bytes(4) + (189).to_bytes(4, "little") + bytes(100),
    "Augustus scenario": lambda: b"VERSION\0" + bytes(100),
    "a scenario, not": lambda: small_map().content(),
    "truncated": lambda: small_save().content()[:-200],
    "too large": lambda: small_save().content() + bytes(9 << 20),
    "300 by 40": lambda: changed("scenario", width=300),
    "does not follow": lambda: changed("clock", year=-51),
    "clock.month is 12": lambda: changed("clock", month=12),
    "building 2 is of an unknown kind": lambda: changed("buildings", 2, kind=300),
    "building 2 is off the map": lambda: changed("buildings", 2, x=40),
    "building 2 reaches off the map": lambda: changed("buildings", 2, x=38),
    "building 2 has the wrong size": lambda: changed("buildings", 2, side=1),
    "bay 6 holds an unknown resource": lambda: changed("buildings", 6, variant=16),
    "store 2 has no orders": lambda: changed("buildings", 2, storage=200),
    "residents": lambda: changed("buildings", 1, residents=-5),
    "tax_rate is 26": lambda: changed("city", tax_rate=26),
    "route": lambda: changed("empire_cities", 2, route=20),
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_refused_and_the_city_stays(tmp_path, cause):
    c = opened(small_save().write(tmp_path / "good.sav"))
    before = digest(c)
    (tmp_path / "bad.sav").write_bytes(BAD_FILES[cause]())
    with pytest.raises(FormatError, match=rf"bad\.sav: .*{cause}"):
        load_city(c, tmp_path / "bad.sav")
    assert digest(c) == before


@cache
def real_save(path):
    return opened(path), SavedGame(path.read_bytes())


def real_saves(reference):
    paths = sorted((reference / "cities").glob("*.sav"))
    assert paths
    for path in paths:
        original, save = real_save(path)
        c = allocate(CityState, 1)[0]
        copy_city(c, original)
        yield path.name, c, save


def test_real_saves_open_with_their_people_and_goods(reference):
    for name, c, save in real_saves(reference):
        assert c.people.population == save.city.population, name
        assert c.buildings["residents"].sum() == pytest.approx(c.people.population, abs=10, rel=0.01), name
        stocked = c.buildings[FACTS["role"][c.buildings["kind"]] == Role.WAREHOUSE]
        bays = save.buildings[(save.buildings["kind"] == 73) & np.isin(save.buildings["status"], (1, 3))]
        assert stocked["stock"].sum() == 100 * bays["loads"].sum(), name


def test_real_saves_have_the_water_that_we_work_out(reference):
    for name, c, _ in real_saves(reference):
        terrain, buildings = c.land.terrain.copy(), c.buildings.copy()
        c.land.terrain[:] &= 0xFFFF ^ (Terrain.RESERVOIR_RANGE | Terrain.FOUNTAIN_RANGE)
        c.buildings["has_well"] = False
        supply_water(c)
        water_houses(c)
        assert np.array_equal(c.land.terrain, terrain), name
        for supply in ("has_water", "has_well"):
            assert np.array_equal(c.buildings[supply], buildings[supply]), name


def near(changes, reach):
    return sliding_window_view(np.pad(changes, reach), (2 * reach + 1,) * 2).any(axis=(2, 3))


def lately_changed(c, save):
    """The tiles of what is new, removed, burning or wrecked."""
    records, tiles = save.buildings, np.zeros((c.land.height, c.land.width), bool)
    burning = (records["status"] > 0) & (records["kind"] == BuildingType.BURNING_RUIN)
    for b in records[(records["status"] > 1) | burning]:
        tiles[b.y : b.y + b.side, b.x : b.x + b.side] = True
    wrecked = (plane(c, c.land.terrain) & Terrain.RUBBLE) | (plane(c, c.land.marks) & Mark.FAULT)
    return tiles | (wrecked != 0)


# A save does not show what evolved at tick 39 or went live at tick 40. So many tiles differ for that.
UNSEEN_CHANGES = {
    "earthquake.sav": 70,  # new farms
    "tower.sav": 225,  # all is new
    "kknight.sav": 16,  # four houses merged
    "kknight2.sav": 12,  # a house evolved
    "kknight3.sav": 60,
    "kknight4.sav": 32,
    "mars-wrath-after.sav": 90,  # a row of houses evolved
}


def test_real_saves_have_the_desirability_that_we_work_out(reference):
    for name, c, save in real_saves(reference):
        c.land.desirability[:] = 0
        update_desirability(c)
        differs = plane(c, c.land.desirability) != save.on_map(save.desirability)
        assert (differs & ~near(lately_changed(c, save), 6)).sum() == UNSEEN_CHANGES.get(name, 0), name
