"""The envs' render modes, and videos."""

import gymnasium
import numpy as np
import pytest

pytest.importorskip("pygame")
pytest.importorskip("imageio_ffmpeg")

import imageio_ffmpeg
import pygame
from typer.testing import CliRunner

import c3gym
from c3gym.cli import app
from c3gym.envs.display import last_action
from c3gym.envs.replays import RecordReplay

GOVERNOR = c3gym.ENV_IDS["governor"]
SMALL = {"scenario": "village", "render_options": {"size": (320, 240)}}


def frames_of(path):
    reader = imageio_ffmpeg.read_frames(str(path))
    width, height = next(reader)["size"]
    return [np.frombuffer(frame, np.uint8).reshape(height, width, 3) for frame in reader]


@pytest.mark.parametrize("env_id", c3gym.ENV_IDS.values())
def test_an_episode_is_the_same_with_and_without_pictures(env_id):
    seen, unseen = (gymnasium.make(env_id, render_mode=mode, **SMALL) for mode in ("rgb_array", None))
    seen.action_space.seed(0)
    seen.reset(seed=0), unseen.reset(seed=0)
    frames = [seen.render()]
    for _ in range(30):
        action = seen.action_space.sample()
        seen.step(action), unseen.step(action)
        frames.append(seen.render())
        assert seen.unwrapped.digest() == unseen.unwrapped.digest()
    assert frames[0].shape == (240, 320, 3) and frames[0].dtype == np.uint8
    assert not np.array_equal(frames[0], frames[-1])


def test_the_last_action_is_worded_with_its_refusal():
    env = gymnasium.make(GOVERNOR, **SMALL).unwrapped
    env.reset(seed=0)
    env.step(env.action_names.index("build housing"))
    assert last_action(env.batch, 0) == "Build housing"
    env.step(env.action_names.index("gift lavish"))
    assert last_action(env.batch, 0).startswith("Gift lavish (refused: ")
    env.step(0)
    assert last_action(env.batch, 0) is None


def test_a_batch_gives_the_frames_of_its_single_envs():
    envs = gymnasium.make_vec(GOVERNOR, 2, render_mode="rgb_array", **SMALL)
    envs.reset(seed=5)
    env = gymnasium.make(GOVERNOR, render_mode="rgb_array", **SMALL)
    env.reset(seed=6)
    first, second = envs.render()
    assert np.array_equal(second, env.render()) and not np.array_equal(first, second)


def test_closing_one_window_leaves_the_others(monkeypatch):
    pygame.display.quit()
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    envs = [gymnasium.make(GOVERNOR, render_mode="human", **SMALL) for _ in range(3)]
    for env in envs:
        env.reset(seed=0)
    windows = [env.unwrapped._display._window for env in envs]
    envs[0].close()
    envs[0].close()
    pygame.event.post(pygame.Event(pygame.WINDOWCLOSE, window=windows[1]._window))
    envs[2].step(0)
    envs[1].step(0)
    assert [window.is_open for window in windows] == [False, False, True]
    assert envs[2].render() is None
    envs[2].close()


def test_gymnasium_records_a_video(tmp_path):
    pytest.importorskip("moviepy")
    env = gymnasium.wrappers.RecordVideo(
        gymnasium.make(GOVERNOR, render_mode="rgb_array", **SMALL), tmp_path / "v"
    )
    env.reset(seed=0)
    for _ in range(8):
        env.step(1)
    env.close()
    (video,) = (tmp_path / "v").glob("*.mp4")
    assert len(frames_of(video)) == 9


def test_stable_baselines_records_a_video(tmp_path):
    pytest.importorskip("moviepy")
    recorder = pytest.importorskip("stable_baselines3.common.vec_env").VecVideoRecorder
    envs = c3gym.make_sb3_vec_env(GOVERNOR, 4, seed=0, render_mode="rgb_array", **SMALL)
    envs = recorder(envs, str(tmp_path), lambda step: step == 0, video_length=5)
    envs.reset()
    for _ in range(6):
        envs.step(np.ones(4, int))
    envs.close()
    (video,) = tmp_path.glob("*.mp4")
    assert frames_of(video)[0].shape == (480, 640, 3)


@pytest.fixture
def replay(tmp_path):
    env, governor = (
        RecordReplay(gymnasium.make(GOVERNOR, scenario="village")),
        c3gym.load_governor("scripted"),
    )
    obs, info = env.reset(seed=0)
    for _ in range(40):
        obs, *_, info = env.step(governor(obs, info))
    env.replay().save(tmp_path / "a.c3replay")
    return tmp_path / "a.c3replay"


def film(replay, video):
    options = ["--size", "320x240", "--seconds", "2", "--fps", "5", "--overwrite"]
    CliRunner().invoke(app, ["replay", str(replay), "--video", str(video), *options], catch_exceptions=False)


@pytest.mark.parametrize("name", ["a b.mp4", "-a.gif"])
def test_a_replay_becomes_a_time_lapse(replay, name):
    film(replay, replay.with_name(name))
    frames = frames_of(replay.with_name(name))
    assert len(frames) == 11 + 10  # every fourth step, and two seconds on the last
    assert np.abs(frames[0].astype(int) - frames[-1]).mean() > 2


@pytest.mark.parametrize(("name", "message"), [("a.c3replay", "must end in"), ("no/a.gif", "no folder")])
def test_a_bad_target_is_refused(replay, name, message):
    with pytest.raises(ValueError, match=message):
        film(replay, replay.parent / name)
