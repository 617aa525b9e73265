import gymnasium
import numpy as np
import pytest
from typer.testing import CliRunner

import c3gym
from c3gym.cli import app
from c3gym.envs.replays import RecordReplay, Replay
from tests.envs.playing import same

minari = pytest.importorskip("minari")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MINARI_DATASETS_PATH", str(tmp_path / "datasets"))


def command(*arguments):
    return CliRunner().invoke(app, list(arguments), catch_exceptions=False)


def record(path, steps=3, **arguments):
    env = RecordReplay(gymnasium.make(c3gym.ENV_IDS["governor"], **arguments))
    env.reset(seed=0)
    for _ in range(steps):
        env.step(1)
    env.replay().save(path)


def at(observations, step):
    if isinstance(observations, dict):
        return {key: part[step] for key, part in observations.items()}
    return observations[step]


@pytest.mark.parametrize("task", c3gym.ENV_IDS)
def test_a_dataset_holds_what_its_own_env_gives(task):
    brief = ["--scenario", "village", "--years", "1", "--episodes", "2", "--workers", "1"]
    command("eval", "random", "--task", task, *brief, "--out", "out", "--replays")
    assert "2 episode" in command("export", "c3gym/random-v0", "out/replays").output

    dataset = minari.load_dataset("c3gym/random-v0")
    env = dataset.recover_environment()
    for episode, about in zip(dataset, dataset.storage.get_episode_metadata(range(2)), strict=True):
        obs, _ = env.reset(options=about["options"])
        for step, action in enumerate(episode.actions):
            assert same(obs, at(episode.observations, step))
            assert (env.unwrapped.action_masks() == episode.infos["action_mask"][step]).all()
            obs, reward, terminated, *_ = env.step(action)
            assert (reward, terminated) == (episode.rewards[step], episode.terminations[step])
        assert terminated and same(obs, at(episode.observations, -1))
        assert np.isclose(episode.rewards.sum(), episode.infos["score"][-1])


def test_an_unfinished_episode_is_truncated_and_a_dataset_is_never_replaced():
    record("short.c3replay")
    command("export", "short-v0", "short.c3replay", "--obs", "grid")
    with pytest.raises(ValueError, match="exists"):
        command("export", "short-v0", "short.c3replay")
    [episode] = minari.load_dataset("short-v0")
    assert episode.truncations.tolist() == [False, False, True] and episode.observations.dtype == np.uint8


def test_a_failed_export_leaves_no_dataset():
    record("valley.c3replay")
    record("village.c3replay", scenario="village")
    Replay.load("valley.c3replay").model_copy(update={"event_seed": 1}).save("forged.c3replay")
    for other, complaint in (
        ("village.c3replay", "one task, scenario"),
        ("forged.c3replay", "differs at step"),
    ):
        with pytest.raises(ValueError, match=complaint):
            command("export", "mixed-v0", "valley.c3replay", other)
        assert not minari.list_local_datasets()
    with pytest.raises(ValueError, match="Malformed"):
        command("export", "../no name", "valley.c3replay")
