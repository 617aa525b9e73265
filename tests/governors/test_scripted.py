"""The scripted governor wins every built-in scenario, and `c3gym demo` shows it."""

from functools import partial

import gymnasium
import numpy as np
import pytest
from typer.testing import CliRunner

import c3gym
from c3gym.benchmarks.governors import measure
from c3gym.cli import app
from c3gym.envs.single import CityEnv
from c3gym.evaluation.episodes import mean_score
from c3gym.scenarios import scenario_names
from c3gym.sim.state.land import Terrain
from tests.envs.playing import ARCHITECT, GOVERNOR, STEWARD, make, play


@pytest.mark.parametrize("scenario", scenario_names())
def test_it_meets_the_goals_and_random_play_does_not(scenario):
    scripted, random = measure(scenario, 5, ["scripted", "random"])
    assert scripted.share("success") > 0.5 and random.share("success") == 0
    assert scripted.middle("score") > 40 and random.middle("score") < 5
    if scenario == "valley":
        assert scripted.share("thriving") == 1
    if scenario == "capital":
        assert scripted.middle("population") >= 5000 and scripted.middle("patricians") > 0


@pytest.mark.parametrize(("scenario", "figure"), [("crossroads", "last_exports"), ("frontier", "soldiers")])
def test_it_trades_and_arms_with_no_refused_action(scenario, figure):
    env = CityEnv(scenario=scenario, years=14)
    steps = play(env, *env.reset(seed=0), governor=c3gym.load_governor("scripted"))
    assert not any(info["refusal"] for *_, info in steps)
    assert any(env.decode(obs)[figure] for obs, *_ in steps)


@pytest.mark.parametrize("days", [1, 5, 8, 16])
def test_it_sets_the_tax_whatever_the_length_of_a_step(days):
    env = CityEnv(scenario="village", years=6, days_per_step=days)
    steps = play(env, *env.reset(seed=0), governor=c3gym.load_governor("scripted"))
    assert len({env.decode(obs)["tax"] for obs, *_ in steps}) > 1


def test_it_allows_for_counts_that_lag_when_a_step_is_a_day():
    env = CityEnv(years=2, days_per_step=1)
    for seed in range(4):
        *_, (obs, *_) = play(env, *env.reset(seed=seed), governor=c3gym.load_governor("scripted"))
        assert 0 < env.decode(obs)["built.small_temple_mars"] <= 4


def test_on_very_hard_some_of_its_villages_become_towns():
    env = CityEnv(years=8, difficulty="very hard")
    games = [play(env, *env.reset(seed=seed), governor=c3gym.load_governor("scripted")) for seed in range(16)]
    assert sum(steps[-1][-1]["population"] > 1000 for steps in games) >= 3


def test_as_a_steward_it_pulls_several_levers_at_once_and_beats_waiting():
    env = gymnasium.make(STEWARD)
    scores = {
        name: mean_score(env, partial(c3gym.load_governor, name), "validation", 6)
        for name in ("scripted", "wait")
    }
    assert scores["scripted"] > 1.5 * scores["wait"]
    obs, info = env.reset(seed=0)
    governor, widest = c3gym.load_governor("scripted"), 0
    for _ in range(36):
        action = governor(obs, info)
        assert all(allowed[choice] for allowed, choice in zip(info["action_mask"], action, strict=True))
        widest = max(widest, np.count_nonzero(action))
        obs, *_, info = env.step(action)
    assert widest > 1


def test_it_says_what_it_cannot_play():
    for env, cause in ((make(GOVERNOR, obs="grid"), "reads the vector"), (make(ARCHITECT), "plays only")):
        with pytest.raises(ValueError, match=cause):
            c3gym.load_governor("scripted")(*env.reset(seed=0))


def demo(*arguments):
    return CliRunner().invoke(app, ["demo", *map(str, arguments)], catch_exceptions=False).output


def test_the_demo_shows_each_year_the_map_and_the_score(tmp_path):
    lines = demo("village", "--years", 6, "--save", tmp_path / "a.c3city").splitlines()
    years = [line.split() for line in lines[3:9]]
    assert [year[0] for year in years] == list("123456")
    assert int(years[-1][1].replace(",", "")) == c3gym.City.load(tmp_path / "a.c3city").stats()["population"]
    assert any("########" in line for line in lines)
    assert lines[-1].startswith("Score ") and "The goals were met in year" in lines[-1]


def test_the_demo_s_seed_is_that_of_a_new_city(tmp_path):
    demo("village", "--years", 1, "--seed", 3, "--save", tmp_path / "a.c3city")
    cities = c3gym.City.load(tmp_path / "a.c3city"), c3gym.City.new("village", seed=3)
    assert np.array_equal(*(city.state.land.terrain & Terrain.WATER for city in cities))


def test_the_demo_refuses_before_it_plays(tmp_path):
    (tmp_path / "a.c3city").write_text("mine")
    with pytest.raises((ValueError, OSError), match="overwrite"):
        demo("--save", tmp_path / "a.c3city")
    assert (tmp_path / "a.c3city").read_text() == "mine"
    with pytest.raises(ValueError, match="valley"):
        demo("vally")
