import pytest

from c3gym import City
from c3gym.sim.state.land import Terrain


@pytest.fixture
def town(field):
    field.c.finance.treasury = 50_000
    field.c.scenario.rome_supplies_wheat = True
    city = City(field.c)
    city.road((0, 10), (39, 10))
    city.build("house", 2, 11, to=(9, 12))
    city.build("prefecture", 5, 9)
    city.build("engineers post", 6, 9)
    city.advance(days=40)
    return city


def codes(reasons):
    return [reason.code for reason in reasons]


def test_a_house_names_each_need_until_it_is_met(town):
    assert "water" in codes(town.diagnose(5, 12))
    town.build("well", 5, 13)
    town.build("garden", 3, 13, to=(7, 14))
    town.advance(days=3)
    assert [str(reason) for reason in town.diagnose(5, 12)] == [
        "To become a large shack it needs priests of 1 god(s) (it has 0)"
    ]
    town.clear((5, 13))
    town.advance(days=1)
    assert codes(town.diagnose(5, 12)) == ["devolving", "water"]


def test_a_lot_without_a_road_is_cut_off(town):
    town.build("house", 30, 30)
    assert codes(town.diagnose(30, 30)) == ["new"]
    town.advance(days=2)
    assert codes(town.diagnose(30, 30)) == ["cut_off", "vacant"]
    with pytest.raises(ValueError, match="no building"):
        town.diagnose(31, 30)


@pytest.mark.parametrize(
    ("kind", "x", "y", "expected"),
    [
        ("barber", 8, 9, []),
        ("barber", 20, 20, ["road"]),
        ("oil workshop", 8, 8, ["raw_material"]),
        ("theater", 8, 8, ["show"]),
        ("fountain", 20, 20, ["water"]),
        ("reservoir", 20, 20, ["water"]),
        ("hippodrome", 8, 5, ["workers", "show"]),
        ("small statue", 20, 20, []),
    ],
)
def test_why_a_building_is_idle(town, kind, x, y, expected):
    town.build(kind, x, y)
    town.advance(days=40)
    assert codes(town.diagnose(x, y)) == expected


def test_a_farm_s_troubles(town, field):
    field.cover(Terrain.MEADOW, (0, 6), (39, 6))
    town.build("olive farm", 8, 7)
    town.advance(days=2)
    town.build("olive farm", 36, 7)
    town.advance(days=2)
    assert codes(town.diagnose(36, 7)) == ["labour_access"]
    town.advance(days=60)
    assert "no_destination" in codes(town.diagnose(10, 9))
    town.set_mothballed("olives")
    assert "mothballed" in codes(town.diagnose(10, 9))


def test_why_people_stay_away_and_then_leave(town):
    assert codes(town.diagnose_migration()) == ["no_room"]
    town.build("house", 10, 11, to=(39, 12))
    town.advance(days=70)
    town.set_tax(25)
    town.set_wage(22)
    town.advance(days=16)
    assert codes(town.diagnose_migration())[:3] == ["emigration", "taxes", "wages"]


def test_what_holds_the_ratings_back(town):
    town.set_salary("caesar")
    town.state.ratings.riots, town.state.ratings.prosperity = 1, 5
    before = town.diagnose_ratings()
    assert codes(before["culture"]) == ["theater", "religion", "school", "academy", "library"]
    assert {"housing", "slums", "wages"} <= set(codes(before["prosperity"]))
    assert (codes(before["peace"]), codes(before["favor"])) == (["riot", "unsettled"], ["salary", "fading"])
    town.set_wage(32)
    town.build("theater", 8, 8)
    town.advance(days=20)
    after = town.diagnose_ratings()
    assert "theater" not in codes(after["culture"])
    assert "wages" not in codes(after["prosperity"])
