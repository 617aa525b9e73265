import warnings
from functools import partial

import gymnasium
import numpy as np
import pytest

import c3gym
from tests.envs.playing import GOVERNOR, brief, make, same

sb3 = pytest.importorskip("stable_baselines3")
contrib = pytest.importorskip("sb3_contrib")
vec_env = sb3.common.vec_env

TINY = {"n_steps": 16, "batch_size": 16, "n_epochs": 1, "device": "cpu"}


@pytest.mark.parametrize("obs", ["vector", "grid", "both"])
def test_its_checker_has_no_warning(env_id, obs):
    from stable_baselines3.common.env_checker import check_env

    env = make(env_id, obs=obs)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(env)


@pytest.mark.parametrize("limit", [None, 5])
def test_the_native_batch_equals_a_dummy_vec_env(env_id, limit):
    arguments = brief(env_id, obs="both", max_episode_steps=limit)
    native = c3gym.make_sb3_vec_env(env_id, 3, seed=4, **arguments).venv
    plain = vec_env.DummyVecEnv([partial(gymnasium.make, env_id, **arguments)] * 3)
    plain.seed(4)
    for venv in (native, plain):
        venv.set_options([{}, {"map_seed": 1}, {}])
    results = [(native.reset(), dict(plain.reset()))]
    native.action_space.seed(0)
    for _ in range(26):
        actions = np.array([native.action_space.sample() for _ in range(3)])
        results.append((native.step(actions), plain.step(actions)))
        assert same(native.env_method("action_masks"), plain.env_method("action_masks"))
        assert same(native.reset_infos, plain.reset_infos)
    results.append((native.reset(), dict(plain.reset())))
    assert sum("terminal_observation" in ours[3][0] for ours, _ in results[1:-1]) >= 2
    for ours, theirs in results:
        assert same(ours, theirs)


def test_it_answers_for_its_envs():
    venv = c3gym.make_sb3_vec_env(f"c3gym:{GOVERNOR}", 2, seed=0, **brief(GOVERNOR))
    venv.reset()
    assert isinstance(venv, vec_env.VecMonitor) and venv.get_attr("render_mode") == [None, None]
    assert venv.has_attr("action_masks") and not venv.has_attr("label")
    venv.set_attr("label", "a")
    venv.set_attr("label", "b", 1)
    assert venv.get_attr("label") == ["a", "b"]
    assert venv.env_method("digest", indices=1) == venv.env_method("digest")[1:]
    assert venv.env_is_wrapped(gymnasium.Wrapper) == [False, False]


def test_it_gives_pictures():
    pytest.importorskip("pygame")
    venv = c3gym.make_sb3_vec_env(GOVERNOR, 2, render_mode="rgb_array", render_options={"size": (480, 320)})
    venv.reset()
    assert [image.shape for image in venv.get_images()] == [(320, 480, 3)] * 2


def test_plain_ppo_runs_on_the_default_env():
    assert sb3.PPO("MlpPolicy", gymnasium.make(GOVERNOR), **TINY).learn(32).num_timesteps == 32


@pytest.mark.parametrize("processes", [False, True])
def test_maskable_ppo_trains_on_every_action_space(env_id, processes):
    arguments = brief(env_id, obs="vector")
    if processes:
        venv = vec_env.SubprocVecEnv([partial(gymnasium.make, f"c3gym:{env_id}", **arguments)] * 2, "fork")
    else:
        venv = c3gym.make_sb3_vec_env(env_id, 2, **arguments)
    model = contrib.MaskablePPO("MlpPolicy", venv, seed=0, **TINY)
    before = model.policy.parameters_to_vector()
    model.learn(32)
    venv.close()
    assert not np.array_equal(model.policy.parameters_to_vector(), before)
