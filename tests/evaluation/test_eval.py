import csv
import json
import re

import numpy as np
import pytest
from typer.testing import CliRunner

import c3gym
from c3gym.cli import app
from c3gym.envs.replays import Replay
from c3gym.evaluation.episodes import play_episode
from c3gym.evaluation.statistics import estimate, interquartile_mean
from c3gym.governors.search import SearchGovernor
from tests.envs.playing import STEWARD, make, same

STRATEGIES = """
import os

def settle(obs, info):
    return 1 if info["population"] == 0 else 0

class Fussy:
    def __call__(self, obs, info):
        raise RuntimeError("<b>no</b> [/red]")

def fatal(obs, info):
    os._exit(1)
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "my_strategies.py").write_text(STRATEGIES)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    return tmp_path


def evaluate(*arguments):
    brief = ["--scenario", "village", "--years", "2", "--episodes", "4", "--workers", "1"]
    return CliRunner().invoke(app, ["eval", *brief, *arguments], catch_exceptions=False)


def results(folder):
    return json.loads((folder / "results.json").read_text())


def test_the_interquartile_mean_ignores_the_outer_quarters():
    assert interquartile_mean(np.array([100, 1, 2, 3, 4, -50, 0, 5])) == 2.5


def test_an_interval_covers_the_true_mean_about_95_times_in_100():
    samples = np.random.default_rng(1).normal(10, 3, (200, 1, 50))
    intervals = [estimate(sample, lambda scores: scores.mean(axis=-1)) for sample in samples]
    assert 0.88 <= np.mean([low <= 10 <= high for _, low, high in intervals]) <= 0.99


def test_governors_are_ranked_on_the_same_test_maps(folder):
    run = evaluate(
        "wait", "my_strategies:settle", "scripted", "--scenario", "valley", "--out", "a", "--replays"
    )
    found = results(folder / "a")
    overall = [row["governor"] for row in found["rankings"] if row["scenario"] == "overall"]
    assert run.exit_code == 0 and overall == ["scripted", "my_strategies:settle", "wait"]
    assert {episode["map_seed"] for episode in found["episodes"]} == set(range(2 * 10**9, 2 * 10**9 + 4))
    scores = [
        e["score"] for e in found["episodes"] if (e["governor"], e["scenario"]) == ("scripted", "valley")
    ]
    (gap,) = [
        d
        for d in found["differences"]
        if (d["scenario"], d["governor"], d["against"]) == ("valley", "scripted", "wait")
    ]
    assert 0 < gap["low"] <= gap["difference"] == pytest.approx(np.mean(scores))
    *_, env = Replay.load(folder / "a/replays/scripted-valley-3.c3replay").rerun()
    assert env.batch.episodes[0].score == scores[3] and len(list((folder / "a/replays").iterdir())) == 24
    assert not re.search(r'(src|href)="(?!data:)', (folder / "a/report.html").read_text())


def test_workers_give_the_same_numbers_and_survive_a_dying_strategy(folder):
    evaluate("random", "--out", "a", "--episodes", "1")
    evaluate("my_strategies:fatal", "random", "--out", "b", "--episodes", "1", "--workers", "2")
    died, survived = results(folder / "b")["episodes"]
    assert [survived] == results(folder / "a")["episodes"] and died["error"] == "its process died"


def test_a_strategy_that_raises_is_reported_as_text_and_the_rest_is_kept(folder):
    (folder / "=sum.toml").write_text('based_on = "village"\n')
    run = evaluate(
        "my_strategies:Fussy", "missing:thing", "scripted", "--scenario", "=sum.toml", "--out", "a"
    )
    assert (
        run.exit_code == 1
        and "RuntimeError: <b>no</b> [/red]" in run.output
        and "cannot import" in run.output
    )
    assert [row["errors"] for row in results(folder / "a")["rankings"][:3]] == [0, 4, 4]
    assert "&lt;b&gt;no" in (folder / "a/report.html").read_text()
    with (folder / "a/episodes.csv").open(newline="") as file:
        assert {row["scenario"] for row in csv.DictReader(file)} == {"village", "'=sum"}


def test_results_are_not_overwritten_unasked_and_misspellings_are_named(folder):
    evaluate("wait", "--out", "a")
    with pytest.raises(ValueError, match="already holds results"):
        evaluate("random", "--out", "a")
    with pytest.raises(ValueError, match="did you mean 'scripted'"):
        evaluate("scriptd", "--out", "a", "--overwrite")
    assert results(folder / "a")["rankings"][0]["governor"] == "wait"


@pytest.mark.parametrize("env_id", c3gym.ENV_IDS.values())
def test_search_leaves_its_env_alone_and_cannot_see_its_luck(env_id):
    env = make(env_id, days_per_step=4, years=3).unwrapped
    env.reset(seed=0)
    start, choices = env.snapshot(), []
    for luck in (1, 2):
        obs, info = env.restore(start, event_seed=luck)
        before = env.digest()
        choices.append([c3gym.load_governor("search", seed, env)(obs, info) for seed in range(3)])
        assert env.digest() == before
    assert same(*choices)


def test_search_improves_on_its_guide():
    env = make(STEWARD, years=6)
    searcher = SearchGovernor(candidates=12, interval_days=48)
    scores = [
        play_episode(env, governor, "test", 0)["score"]
        for governor in (searcher, c3gym.load_governor("wait"))
    ]
    assert scores[0] > scores[1]
