"""What the actions do, and what the observations show."""

import numpy as np
import pytest

import c3gym
from c3gym.envs.actions.tools import TOOLS
from c3gym.sim.commands.codes import Command
from tests.envs.playing import ARCHITECT, GOVERNOR, STEWARD, grown, make, order, play


def started(env_id, **arguments):
    env = make(env_id, **arguments).unwrapped
    env.reset(seed=0)
    return env


def figures(env):
    return env.decode(env.restore(env.snapshot())[0])


def test_rates_move_by_two_after_each_month_end():
    env = started(GOVERNOR, days_per_step=8)
    seen = []
    for name in ("tax 12", "wage +5", "wait", "wait", "wait", "tax 0", "wait", "wait"):
        order(env, name)
        seen.append((figures(env)["tax"], figures(env)["wage_lead"]))
    assert seen == [(7, 0), (9, 2), (9, 2), (11, 4), (11, 4), (9, 5), (9, 5), (7, 5)]
    assert (figures(env)["chosen_tax"], figures(env)["chosen_wage_lead"]) == (0, 5)


def test_a_month_is_taxed_at_the_old_rate():
    def taxes(name):
        env = make(GOVERNOR, years=10, days_per_step=4).unwrapped
        grown(env, 4 * 30 + 3)
        order(env, name)
        return env.city.ledger()["this_year"]["taxes"]

    assert taxes("tax 25") == taxes("wait") > 0


def test_a_new_salary_starts_in_january():
    env = started(GOVERNOR, years=2)
    order(env, "salary +3")
    for _ in range(10):
        order(env, "wait")
    assert (figures(env)["salary_lead"], figures(env)["chosen_salary_lead"]) == (0, 3)
    order(env, "wait")
    assert figures(env)["salary_lead"] == 3


def test_trading_opens_a_route_only_when_it_must():
    env = started(GOVERNOR, scenario="crossroads", days_per_step=1)
    name = next(name for name in np.array(env.action_names)[env.action_masks()] if name.startswith("export"))
    ware, funds = name.split()[1], figures(env)["treasury"]
    paid = funds - order(env, name)["treasury"]
    assert paid in [partner.cost for partner in env.city.partners() if partner.is_open]
    order(env, f"stop trading {ware}")
    assert order(env, name)["treasury"] == funds - paid and figures(env)[f"trading.{ware}"] == 1


def test_the_most_urgent_request_is_seen_and_sent():
    requests = [
        {"year": 0, "resource": "denarii", "amount": n, "years_allowed": years}
        for n, years in ((100, 5), (200, 2))
    ]
    env = started(GOVERNOR, scenario={"based_on": "village", "requests": requests}, years=2)
    assert figures(env)["requests"] == 0 and order(env, "send request")["refusal"]
    for _ in range(10):
        order(env, "wait")
    assert figures(env)["requested_denarii"] == 300
    order(env, "send request")
    assert figures(env)["requested_denarii"] == 100


def test_priorities_are_set_and_cleared():
    env = started(GOVERNOR)
    order(env, "priority food")
    order(env, "priority water")
    assert (figures(env)["priority.water"], figures(env)["priority.food"]) == (1, 2)
    order(env, "priority none")
    assert not any(rank for name, rank in figures(env).items() if name.startswith("priority."))


def test_a_steward_takes_over_a_town_and_pulls_several_levers_at_once():
    env = started(STEWARD)
    assert figures(env)["population"] > 100 and figures(env)["months_left"] == 12
    wanted = {"tax": "tax 0", "wage": "wage -4", "priority": "priority military"}
    obs, *_, info = env.step(
        [names.index(wanted.get(axis, "wait")) for axis, names in env.action_names.items()]
    )
    after = env.decode(obs)
    assert (info["refusal"], after["chosen_tax"], after["chosen_wage_lead"], after["priority.military"]) == (
        "",
        0,
        -4,
        1,
    )


def test_a_town_that_falls_while_it_is_built_is_handed_over_before_that():
    env = started(
        STEWARD, scenario={"based_on": "village", "invasions": [{"year": 1, "men": 150}]}, head_start=8
    )
    assert env.city.state.clock.year == 1 and figures(env)["population"] > 0


def test_an_architect_has_every_command_but_governing_on():
    assert set(Command) - set(TOOLS["command"].tolist()) == {Command.GOVERN_ON}


def test_an_architect_lays_roads_by_path_and_housing_by_area():
    env = started(ARCHITECT, days_per_step=1)
    y, x = np.argwhere(env.tile_mask("build senate"))[0]

    def do(name, right, down):
        obs, *_, info = env.step([env.action_names.index(name), x + right, y + down])
        assert not info["refusal"]
        return dict(zip(env.plane_names, obs["grid"][:, y : y + 5, x : x + 5], strict=True)), env.decode(
            obs["vector"]
        )

    planes, seen = do("mark", 0, 0)
    assert planes["landmarks"][0, 0] == 255 and (seen["mark_x"], seen["mark_y"]) == (x, y)
    planes, seen = do("build road", 4, 0)
    assert planes["road"][0].all() and not planes["road"][1:].any() and not seen["marked"]
    do("mark", 0, 1)
    planes, _ = do("build housing", 2, 2)
    assert np.argwhere(planes["house_level"]).tolist() == [
        [row, column] for row in (1, 2) for column in range(3)
    ]


def test_an_architect_gives_a_number_as_a_tile():
    env = started(ARCHITECT, obs="vector")
    env.step([env.action_names.index("wage"), 5, 1])
    assert (figures(env)["wage_lead"], figures(env)["chosen_wage_lead"]) == (2, 45 - 30)


@pytest.fixture(scope="module")
def town():
    env = make(GOVERNOR, scenario="valley", years=20, days_per_step=4, obs="vector")
    grown(env, 300)
    both = make(GOVERNOR, scenario="valley", obs="both").unwrapped
    return both, both.restore(env.unwrapped.snapshot())[0]


def test_the_vector_decodes_to_the_citys_own_figures(town):
    env, obs = town
    seen, stats, buildings = env.decode(obs["vector"]), env.city.stats(), env.city.buildings()
    for name in (
        "population",
        "treasury",
        "sentiment",
        "health",
        "culture",
        "prosperity",
        "favor",
        "savings",
    ):
        assert seen[name] == stats[name]
    assert seen["spare_workers"] == stats["workers_available"] - stats["workers_needed"]
    assert sum(n for name, n in seen.items() if name.startswith("residents.")) == sum(
        b.residents for b in buildings
    )
    assert seen["built.market"] == sum(b.kind == "market" for b in buildings) > 0
    assert all(seen[f"stock.{name}"] == ware.loads for name, ware in env.city.wares().items())


def test_the_grid_shows_the_citys_own_land(town):
    env, obs = town
    planes, land = dict(zip(env.plane_names, obs["grid"], strict=True)), env.city.land()
    for name in ("water", "road", "meadow", "aqueduct"):
        assert np.array_equal(planes[name], land[name] * 255)
    assert np.array_equal(planes["desirability"].astype(int) - 128, land["desirability"])
    assert np.array_equal(planes["building_type"] > 0, land["building"] > 0)
    assert planes["citizens"].any() and planes["safety"].any()


def test_houses_without_water_show_that_they_lack_it():
    env = started(GOVERNOR)
    order(env, "build housing")
    play(env, *env.restore(env.snapshot()), 3, c3gym.load_governor("wait"))
    assert figures(env)["houses"] > 0 and figures(env)["lacking.water"] == 100
