import io
import json
import signal
import zipfile

import numpy as np
import pytest
from typer.testing import CliRunner

import c3gym
from c3gym.cli import app
from tests.envs.playing import ARCHITECT, GOVERNOR, make, play

pytest.importorskip("sb3_contrib")
load_from_zip_file = pytest.importorskip("stable_baselines3.common.save_util").load_from_zip_file

TINY = """\
envs = 2
threads = 1
steps = 64
[ppo]
n_steps = 16
batch_size = 16
[evaluation]
times = 2
episodes = 1
[env]
scenario = "village"
years = 1
days_per_step = 16
"""


def train(*arguments):
    return CliRunner().invoke(app, ["train", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def tiny(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tiny.toml").write_text(TINY, encoding="utf-8-sig", newline="\r\n")
    return tmp_path / "tiny.toml"


@pytest.mark.parametrize("task", c3gym.ENV_IDS)
@pytest.mark.parametrize("algorithm", ["MaskablePPO", "PPO"])
def test_a_run_leaves_a_model_that_plays(tiny, task, algorithm):
    towns = "head_start = 2\nmaps = 2\n" if task == "steward" else ""
    tiny.write_text(f'task = "{task}"\nalgorithm = "{algorithm}"\n{TINY}{towns}')
    assert "Best validation score" in train(tiny).output
    assert list((tiny.parent / "runs/tiny/tensorboard").glob("events.*"))
    env = make(c3gym.ENV_IDS[task])
    assert len(play(env, *env.reset(seed=0), governor=c3gym.load_governor("runs/tiny"))) == 12


@pytest.mark.parametrize("obs", ["vector", "both"])
def test_the_saved_model_is_the_policy_that_was_trained(tiny, obs):
    from sb3_contrib import MaskablePPO

    tiny.write_text(TINY.replace("times = 2", "times = 1") + f'obs = "{obs}"\n')
    train(tiny)
    policy = MaskablePPO.load("runs/tiny/checkpoint.zip", device="cpu").policy
    seen, _ = make(GOVERNOR, obs=obs).reset(seed=0)
    theirs = policy.get_distribution(policy.obs_to_tensor(seen)[0]).distribution.probs[0].detach().numpy()
    ours = np.exp(c3gym.load_governor("runs/tiny/model.npz").logits(seen))
    assert ours / ours.sum() == pytest.approx(theirs, rel=1e-4)


def test_a_run_is_never_overwritten_unasked(tiny):
    train(tiny)
    model = (tiny.parent / "runs/tiny/model.npz").read_bytes()
    assert "runs/tiny-2" in train(tiny, "--seed", 1).output
    with pytest.raises(ValueError, match="already holds a run"):
        train(tiny, "--out", "runs/tiny")
    assert (tiny.parent / "runs/tiny/model.npz").read_bytes() == model
    train(tiny, "--out", "runs/tiny", "--overwrite", "--seed", 1)
    assert (tiny.parent / "runs/tiny/model.npz").read_bytes() != model


def test_ctrl_c_saves_a_run_that_resumes(tiny, monkeypatch):
    from c3gym.training.trainer import Trainer

    def steps():
        return json.loads((tiny.parent / "runs/tiny/run.json").read_text())["steps"]

    with monkeypatch.context() as patch:
        patch.setattr(Trainer, "evaluate", lambda _: signal.raise_signal(signal.SIGINT))
        result = train(tiny)
    assert result.exit_code == 130 and "--resume runs/tiny" in result.output and steps() == 32
    train("--resume", "runs/tiny")
    assert steps() == 64
    with pytest.raises(ValueError, match="spent its budget"):
        train("--resume", "runs/tiny")


def test_a_misspelt_setting_is_named_and_nothing_is_written(tiny):
    for good, bad, nearest in (("n_steps", "nsteps", "n_steps"), ("village", "vilage", "village")):
        tiny.write_text(TINY.replace(good, bad))
        with pytest.raises(ValueError, match=f"did you mean '{nearest}'"):
            train(tiny)
    assert not (tiny.parent / "runs").exists()


def test_a_run_can_start_from_the_networks_of_another(tiny):
    train(tiny, "--out", "first")
    kept = (tiny.parent / "first/checkpoint.zip").read_bytes()
    tiny.write_text(TINY.replace("[ppo]", "[ppo]\nlearning_rate = 1e-12"))
    train(tiny, "--out", "second", "--start-from", "first", "--seed", 1)
    first, second = (load_from_zip_file(f"{name}/checkpoint.zip", False)[1] for name in ("first", "second"))
    assert all(np.allclose(tensor, second["policy"][name]) for name, tensor in first["policy"].items())
    assert c3gym.load_governor("second").about.steps > 64

    with pytest.raises(ValueError, match="another --out"):
        train(tiny, "--out", "first", "--start-from", "first", "--overwrite")
    tiny.write_text(f"{TINY}[policy]\nlayers = [8]")
    with pytest.raises(ValueError, match=r"policy\.layers = \[64\], not \[8\]"):
        train(tiny, "--out", "third", "--start-from", "first")
    assert (tiny.parent / "first/checkpoint.zip").read_bytes() == kept and not (
        tiny.parent / "third"
    ).exists()


def test_a_gpu_that_is_asked_for_must_be_there(tiny, monkeypatch):
    monkeypatch.setattr("torch.cuda.is_available", lambda: False)
    tiny.write_text(f'device = "CUDA"\n{TINY}')
    with pytest.raises(ValueError, match="no GPU"):
        train(tiny)


def test_only_a_whole_model_of_plain_arrays_loads_and_only_for_its_task(tiny):
    train(tiny)
    path = tiny.parent / "runs/tiny/model.npz"
    with pytest.raises(ValueError, match="trained for Governor"):
        c3gym.load_governor(path)(*make(ARCHITECT, obs="vector").reset(seed=0))
    whole, pickled = path.read_bytes(), io.BytesIO()
    np.save(pickled, np.array([print], object))
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("extra.npy", pickled.getvalue())
    for content in (path.read_bytes(), whole[:1000], path.with_name("checkpoint.zip").read_bytes()):
        path.write_bytes(content)
        with pytest.raises(c3gym.FormatError, match="not a model"):
            c3gym.load_governor(path)
