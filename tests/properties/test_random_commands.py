"""Seeded random commands on generated maps and real saves, under both rule sets."""

import os

import numpy as np
import pytest

from c3gym.benchmarks.audit import Audit
from c3gym.city import City
from c3gym.data.building_types import BuildingType
from c3gym.data.walkers import WalkerType
from c3gym.scenarios import scenario_names
from c3gym.sim.buildings.records import create_building, free_records
from c3gym.sim.commands.dispatch import execute, refusal
from c3gym.sim.state.limits import MAX_BUILDINGS, MAX_WALKERS
from c3gym.sim.state.scenario import Rules
from c3gym.sim.walkers.crowd import create_walker, wake_in
from tests.properties.caches import differences, forget_caches
from tests.properties.vandal import Vandal

SEEDS = range(int(os.environ.get("C3GYM_PROPERTY_SEEDS", "1")))
SAVES = ["mars-wrath", "db-fort1", "earthquake", "kknight", "brugle-lugdunum-native", "inv0", "routing-full"]
RULE_SETS = ["classic", "alternate"]


def play(city, seed, turns, most_days):
    """Give a city and a twin the same commands. The twin loses its caches after each turn."""
    c = city.state
    c.emperor.savings = 5000
    twin, audit, vandal = city.copy(), Audit(c), Vandal(c, seed)
    accepted = 0
    for _ in range(turns):
        for command in (vandal.command() for _ in range(3)):
            before, verdict = city.digest(), refusal(c, *command)
            assert city.digest() == before, command
            assert execute(c, *command) == execute(twin.state, *command) == verdict, command
            assert not verdict or city.digest() == before, command
            accepted += not verdict
        ticks = vandal.random.randint(50, 50 * most_days)
        forget_caches(twin.state)
        city.advance(ticks=ticks)
        twin.advance(ticks=ticks)
        audit.check()
        assert city.digest() == twin.digest(), differences(c, twin.state)
    assert accepted > turns / 2


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("scenario", scenario_names())
def test_a_new_city_stays_consistent(scenario, rules, seed):
    city = City.new(scenario, seed, rules=rules, difficulty="easy")
    city.state.finance.treasury = 100_000
    play(city, seed, turns=200, most_days=12)
    assert city.state.people.highest > 20


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("save", SAVES)
def test_a_real_city_stays_consistent(reference, save, rules, seed):
    city = City.load(reference / "cities" / f"{save}.sav", seed)
    city.state.finance.treasury += 50_000
    for switch in Rules.hints:
        city.state.rules[switch] = rules == "alternate"
    play(city, seed, turns=150, most_days=8)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_city_with_few_walkers_and_buildings_to_spare_stays_consistent(rules, seed):
    city = City.new("capital", seed, rules=rules, difficulty="easy")
    c = city.state
    c.finance.treasury = 100_000
    for y, x in np.argwhere(city.sites("small statue"))[: free_records(c) - 80]:
        create_building(c, BuildingType.SMALL_STATUE, x, y)
    while c.walkers_used < MAX_WALKERS - 6:
        wake_in(c, c.walkers[create_walker(c, WalkerType.PROTESTER, c.land.entry, 0)], 10**6)
    play(city, seed, turns=150, most_days=12)
    assert (c.buildings_used, c.walkers_used) == (MAX_BUILDINGS, MAX_WALKERS)
