import numpy as np
import pytest

from c3gym.data.building_types import BuildingType as B
from c3gym.sim.city.dated_events import start_dated_events
from c3gym.sim.city.founding import found_city, redraw_luck
from c3gym.sim.city.random_events import roll_random_event, unleash
from c3gym.sim.state.building import Status
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.land import Mark, Terrain
from c3gym.sim.state.scenario import Difficulty, InvasionKind, Phase, RandomEvent

MONTH = 800


@pytest.mark.parametrize(
    ("difficulty", "treasury", "favor"), [(Difficulty.VERY_EASY, 3000, 70), (Difficulty.VERY_HARD, 750, 40)]
)
def test_founding(town, difficulty, treasury, favor):
    town.c.scenario.difficulty = difficulty
    found_city(town.c, 1000)
    assert (town.c.finance.treasury, town.c.ratings.favor) == (treasury, favor)


def test_new_luck_moves_only_dates_that_are_secret_and_still_to_come(town):
    c, scenario = town.c, town.c.scenario
    c.clock.year, c.clock.month = 2, 6
    requests, invasions = scenario.requests[:3], scenario.invasions[:2]
    requests["resource"], requests["year"], requests["announced"] = 1, [2, 2, 3], [True, False, False]
    invasions["kind"], invasions["year"], invasions["warning_years"] = InvasionKind.ENEMY_ARMY, [4, 6], 3
    requests["month"], invasions["month"] = [3, 8, 8], 8
    scenario.revolt.phase, scenario.revolt.year = Phase.COMING, 3
    months = []
    for seed in range(200):
        redraw_luck(c, seed)
        months.append([*requests["month"], *invasions["month"], scenario.revolt.month])
    any_month = [*range(2, 10)]
    drawn = [np.unique(column).tolist() for column in np.transpose(months)]
    assert drawn == [[3], [6, 7, 8, 9], any_month, [8], any_month, [3, 4, 5, 6]]


def test_only_enabled_events_happen_and_at_their_rate(town):
    c, rolls = town.c, 12_800
    c.scenario.random_events[RandomEvent.ROME_RAISES_WAGES] = True
    wages = []
    for c.clock.days in range(rolls):
        c.workforce.rome_wage = 30
        roll_random_event(c)
        wages.append(c.workforce.rome_wage)
    assert set(wages) == {30, 31, 32, 33, 34}
    assert rolls - wages.count(30) == pytest.approx(300, abs=55)


@pytest.mark.parametrize(("health", "left"), [(81, 31), (80, 40), (61, 21), (60, 35), (10, 0)])
def test_contaminated_water(town, health, left):
    town.c.people.population, town.c.mood.health = 201, health
    assert unleash(town.c, RandomEvent.CONTAMINATED_WATER)
    assert town.c.mood.health == left


def test_events_need_their_conditions(town):
    assert [event for event in RandomEvent if unleash(town.c, event)] == [
        RandomEvent.ROME_RAISES_WAGES,
        RandomEvent.ROME_LOWERS_WAGES,
    ]
    mine, pit, other = town.add(B.IRON_MINE), town.add(B.CLAY_PIT), town.add(B.CLAY_PIT)
    assert unleash(town.c, RandomEvent.CLAY_PIT_FLOODS)
    assert town.c.land.terrain[pit.tile] == Terrain.RUBBLE
    assert mine.status == other.status == Status.ACTIVE


def test_a_revolt_needs_a_staffed_school_and_a_new_emperor_changes_nothing(town):
    scenario = town.c.scenario
    for event in (scenario.revolt, scenario.emperor_change):
        event.phase, event.month = Phase.COMING, 1
    town.field.run(MONTH)
    assert (scenario.revolt.phase, town.news(), town.c.ratings.favor) == (Phase.OVER, [News.NEW_EMPEROR], 50)


def test_a_revolt_lasts_three_months(town):
    c, revolt = town.c, town.c.scenario.revolt
    revolt.phase, revolt.month, c.culture.staffed[B.GLADIATOR_SCHOOL] = Phase.COMING, 3, 1
    phases = []
    for c.clock.month in range(2, 8):
        start_dated_events(c)
        phases.append(revolt.phase)
    assert phases == [Phase.COMING, *[Phase.UNDER_WAY] * 3, Phase.OVER, Phase.OVER]


def test_an_earthquake_leaves_faults_that_join_up(town):
    c, field, quake = town.c, town.field, town.c.scenario.earthquake
    quake.severity, quake.attempts_left, quake.date.phase, quake.date.month = 3, 300, Phase.COMING, 1
    quake.tips[:] = field.tile(20, 20)
    statue = field.put(B.LARGE_STATUE, 19, 19)  # fire-proof
    field.run(MONTH - 1)
    assert statue.kind == B.LARGE_STATUE
    field.run(1)
    assert (statue.kind, c.land.terrain[field.tile(20, 20)]) == (B.BURNING_RUIN, Terrain.ROCK)
    field.run(300 * 6 - 10)
    assert quake.date.phase == Phase.UNDER_WAY
    field.run(10)
    assert quake.date.phase == Phase.OVER

    faults = set(np.flatnonzero(c.land.marks[: c.land.tiles] & Mark.FAULT))
    assert 40 < len(faults) <= 301
    assert all(c.land.terrain[tile] == Terrain.ROCK and not c.land.building[tile] for tile in faults)
    assert all(faults & {tile + step for step in c.derived.step[::2]} for tile in faults)


def test_each_month_is_recorded(town):
    town.c.emperor.salary_rank = 5
    town.field.run(3 * MONTH)
    chronicle = town.c.chronicle
    assert chronicle.months[: chronicle.months_used]["treasury"].tolist() == [980, 960, 940]
