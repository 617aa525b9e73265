"""The scripted governor wins every built-in scenario, and `c3gym demo` shows it."""

import pytest
from typer.testing import CliRunner

import c3gym
from c3gym.benchmarks.governors import measure
from c3gym.cli import app
from c3gym.envs.single import CityEnv
from c3gym.scenarios import scenario_names
from tests.envs.playing import play


@pytest.mark.parametrize("scenario", scenario_names())
def test_it_meets_the_goals_and_random_play_does_not(scenario):
    scripted, random = measure(scenario, 3, ["scripted", "random"])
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


def demo(*arguments):
    return CliRunner().invoke(app, ["demo", *map(str, arguments)], catch_exceptions=False).output


def test_the_demo_shows_each_year_the_map_and_the_score(tmp_path):
    lines = demo("village", "--years", 6, "--save", tmp_path / "a.c3city").splitlines()
    years = [line.split() for line in lines[3:9]]
    assert [year[0] for year in years] == list("123456")
    assert int(years[-1][1].replace(",", "")) == c3gym.City.load(tmp_path / "a.c3city").stats()["population"]
    assert any("########" in line for line in lines)
    assert lines[-1].startswith("Score ") and "The goals were met in year" in lines[-1]


def test_the_demo_refuses_before_it_plays(tmp_path):
    (tmp_path / "a.c3city").write_text("mine")
    with pytest.raises((ValueError, OSError), match="overwrite"):
        demo("--save", tmp_path / "a.c3city")
    assert (tmp_path / "a.c3city").read_text() == "mine"
    with pytest.raises(ValueError, match="valley"):
        demo("vally")
