"""The planner's layouts work, on any map, and its projects do what they say."""

import numpy as np
import pytest

import c3gym
from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import Role
from c3gym.data.houses import Level, Service
from c3gym.data.resources import Resource
from c3gym.envs.planner.blueprints import BLUEPRINTS, PIECES
from c3gym.envs.planner.plan import Quarter
from c3gym.envs.planner.projects import PROJECT_NAMES, Use
from c3gym.envs.single import CityEnv
from c3gym.sim.buildings.disasters import collapse
from c3gym.sim.state.building import Order
from tests.envs.playing import grown, order, play


def started(seed=0, **scenario):
    env = CityEnv(scenario={"based_on": "valley", "funds": 50_000} | scenario)
    env.reset(seed=seed)
    return env


def build(env, *names):
    """Build each in turn, waiting for anyone who is in the way."""
    for name in names:
        assert any(not order(env, f"build {name}")["refusal"] for _ in range(6)), name


def figures(env):
    return env.decode(env.observe()[0])


def standing(env, role):
    buildings = env.city.state.buildings[: env.city.state.buildings_used]
    return buildings[buildings["roles"] >> role & 1 == 1]


@pytest.mark.parametrize("blueprint", [b for b in BLUEPRINTS if b["quarter"] != Quarter.CAMP])
def test_a_blueprints_plots_neither_overlap_nor_lack_a_road(blueprint):
    x, y, width, height = blueprint["loop"].item()
    road = np.zeros((blueprint["height"], blueprint["width"]), bool)
    road[y : y + height, x : x + width] = True
    road[y + 1 : y + height - 1, x + 1 : x + width - 1] = False
    taken = road.copy()
    for uses, (x, y, width, height) in PIECES[blueprint["first_piece"] : blueprint["end_piece"]].tolist():
        use = Use(uses.bit_length() - 1)
        if use == Use.PLAZA:
            continue
        assert not taken[y : y + height, x : x + width].any(), use
        taken[y : y + height, x : x + width] = True
        beside = road[y : y + height, max(x - 1, 0) : x + width + 1].any()
        beside |= road[max(y - 1, 0) : y + height + 1, x : x + width].any()
        assert beside or use in (Use.FOUNTAIN, Use.WELL, Use.ORNAMENT), use


def test_housing_comes_first():
    env = started()
    possible = [name for name in PROJECT_NAMES if env.action_masks()[env.action_names.index(name)]]
    assert possible == ["build housing"]
    assert "housing first" in order(env, "build market")["refusal"]


@pytest.mark.parametrize(
    "land",
    [
        {"size": 40, "water": "lake"},
        {"size": 48, "water": "coast"},
        {"size": 72, "forest": 40},
        {"size": 160, "ponds": 4},
    ],
)
@pytest.mark.parametrize("seed", range(3))
def test_a_block_gets_water_and_a_farm_gets_workers_and_a_road_to_the_granary(land, seed):
    env = started(seed, map=land)
    build(env, *["housing"] * 7, "reservoir", "fountain", "fountain", "prefecture", "wheat_farm", "granary")
    build(env, "prefecture", "engineers_post", "engineers_post", "doctor", *["temple"] * 5)
    order(env, "rebuild")  # in case somebody stood where a gatehouse or the far reservoir was to go
    play(env, *env.observe(), 36, c3gym.load_governor("wait"))
    houses = standing(env, Role.HOUSE)
    assert (houses["side"][houses["has_water"]] ** 2).sum() >= 56
    assert figures(env)["granary_food"] > 0


@pytest.mark.parametrize(("scenario", "seed"), [("valley", 0), ("valley", 1), ("oasis", 2)])
def test_roamers_reach_the_houses_of_every_block(scenario, seed):
    env = CityEnv(scenario=scenario)
    play(env, *env.reset(seed=seed), 9 * 48, c3gym.load_governor("scripted"))
    houses = standing(env, Role.HOUSE)
    houses = houses[houses["level"] > Level.LARGE_TENT]
    assert len(houses) >= 24
    for service in (Service.THEATER, Service.SCHOOL, Service.LIBRARY, Service.BATHHOUSE, Service.DOCTOR):
        assert (houses["services"][:, service] > 0).mean() > 0.8, service
    at_risk = standing(env, Role.AT_RISK)
    assert (at_risk["fire_risk"] < 50).mean() > 0.95 and (at_risk["damage_risk"] < 100).mean() > 0.95


def test_a_service_goes_to_the_block_that_lacks_it():
    env = started()
    build(env, *["housing"] * 8, "school")
    assert (figures(env)["blocks"], figures(env)["without.school"]) == (2, 1)
    build(env, "school")
    assert figures(env)["without.school"] == 0


def test_temples_go_to_each_god_in_turn():
    env = started()
    build(env, "housing", *["temple"] * 5)
    assert [count for name, count in figures(env).items() if name.startswith("built.small_temple")] == [1] * 5


def test_in_wine_country_a_block_keeps_to_one_god():
    env = started(resources=["wheat", "vines"])
    build(env, "housing", *["temple"] * 6)
    x, y, width, height = env.batch.episodes[0].plan.districts[0].area.item()
    services = standing(env, Role.SERVICE)
    inside = services[(services["x"] >= x) & (services["x"] < x + width)]
    inside = inside[(inside["y"] >= y) & (inside["y"] < y + height)]
    assert len(set(services["kind"])) == 5 and len(inside) == 2 and len(set(inside["kind"])) == 1


def test_what_fell_is_rebuilt_in_place_but_not_what_was_demolished():
    env = started()
    build(env, "housing", "market", "theater")
    market = standing(env, Role.MARKET)[0]
    collapse(env.city.state, env.city.state.buildings[market["id"]])
    order(env, "demolish venue")
    assert figures(env)["ruins"] == 1
    assert any(not order(env, "rebuild")["refusal"] for _ in range(6))
    assert standing(env, Role.MARKET)["tile"].tolist() == [market["tile"]]
    assert len(standing(env, Role.VENUE)) == 0 and order(env, "rebuild")["refusal"]


def test_nothing_is_started_deep_in_debt():
    env = started()
    env.city.state.finance.treasury = -4000
    assert "4,000 denarii in debt" in order(env, "build housing")["refusal"]


def test_a_harbour_gets_a_working_dock_and_a_fort_keeps_away_from_houses():
    env = CityEnv(scenario="harbour")
    grown(env, 100)
    build(env, "dock", "fort_javelin")
    dock, fort, houses = standing(env, Role.DOCK)[-1], standing(env, Role.FORT)[0], standing(env, Role.HOUSE)
    assert dock["has_water"] and dock["network"] == standing(env, Role.MARKET)[0]["network"]
    houses = houses[houses["level"] > Level.LARGE_TENT]
    gaps = np.maximum(abs(houses["x"].astype(int) - fort["x"]), abs(houses["y"].astype(int) - fort["y"]))
    assert gaps.min() > 6 and fort["kind"] == BuildingType.FORT


def test_a_granary_leaves_room_for_a_second_food():
    env = started()
    build(env, "housing", "granary", "wheat_farm", "vegetable_farm")
    granary = env.city.state.buildings[standing(env, Role.GRANARY)[0]["id"]]
    granary.stock[Resource.WHEAT] = 1200
    order(env, "wait")
    assert granary.orders[Resource.WHEAT] == Order.REFUSE and granary.orders[Resource.VEGETABLES] == Order.GET


def test_a_snapshot_is_planned_on_alike_in_an_env_that_had_another_map():
    first, second = CityEnv(scenario="harbour"), CityEnv(scenario="harbour")
    first.reset(seed=0)
    second.reset(seed=1)
    second.restore(first.snapshot())
    for env in (first, second):
        build(env, "housing", "dock", "shipyard")
    assert first.digest() == second.digest()


def test_the_mask_notices_plazas_laid_by_hand():
    env, plaza = started(), "build plaza"
    build(env, "housing")
    assert env.action_masks()[env.action_names.index(plaza)]
    env.city.build("plaza", 0, 0, to=(71, 71))
    assert not env.action_masks()[env.action_names.index(plaza)]


@pytest.mark.parametrize(("project", "use"), [("wheat_farm", "farm"), ("pottery_workshop", "shop")])
def test_room_for_tells_whether_a_building_would_start_a_yard(project, use):
    env = started()
    build(env, "housing")
    seen = set()
    for _ in range(24):
        before = figures(env)
        if not order(env, f"build {project}")["refusal"]:
            seen.add((before[f"room_for.{use}"], figures(env)["yards"] - before["yards"]))
    assert seen == {(0, 1), (1, 0)}
