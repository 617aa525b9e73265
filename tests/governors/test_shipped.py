import subprocess
import sys
from pathlib import Path

import gymnasium
import pytest

import c3gym
from c3gym.evaluation.episodes import mean_score
from c3gym.governors.builder import build_block
from c3gym.governors.models import Model, load_model, save_model
from c3gym.governors.stewards import FixedRates
from c3gym.governors.trained import WEIGHTS, shipped_model
from c3gym.training.config import read_config

ROOT = Path(__file__).parents[2]
CONFIGS = {"governor": "governor-tuning", "steward": "steward", "architect": "architect"}


def score(task, appoint):
    return mean_score(gymnasium.make(c3gym.ENV_IDS[task]), appoint, "validation", 3)


@pytest.mark.parametrize(("task", "least"), [("governor", 60), ("steward", 30), ("architect", 22)])
def test_the_shipped_models_play_well(task, least):
    if task == "architect":
        pytest.importorskip("stable_baselines3")
    assert score(task, lambda seed: c3gym.load_governor("ppo", seed)) > least


def test_the_teacher_and_the_fixed_rates_play_well():
    assert score("architect", lambda _: build_block) > 25
    assert score("steward", lambda _: FixedRates()) > score("steward", lambda _: c3gym.load_governor("wait"))


@pytest.mark.parametrize("task", CONFIGS)
def test_each_shipped_model_names_the_config_that_made_it(task):
    config = read_config(ROOT / f"configs/{CONFIGS[task]}.toml")
    assert shipped_model(task).about.config == config.model_dump(exclude_none=True)


def test_the_weights_are_small():
    assert sum(path.stat().st_size for path in WEIGHTS.iterdir()) < 5_000_000


def test_the_shipped_governor_plays_without_torch():
    script = (
        "import sys, gymnasium, c3gym; sys.modules['torch'] = None; "
        "print(c3gym.load_governor('ppo')(*gymnasium.make('C3Gym/Governor-v0').reset(seed=0)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).strip().isdigit()


def test_weights_that_do_not_fit_together_are_refused(tmp_path):
    model = shipped_model("governor")
    for name in ("cues", "action_net.weight", "features_extractor.gain"):
        save_model(tmp_path / "a.npz", Model(model.about, model.weights | {name: model.weights[name][1:]}))
        with pytest.raises(c3gym.FormatError, match="wrong shape"):
            load_model(tmp_path / "a.npz")
