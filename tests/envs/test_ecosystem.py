"""What Gymnasium and its users demand of every registered env."""

import copy
import json
import os
import subprocess
import sys
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

import c3gym
from c3gym.envs.setup import MAPS_A_SPLIT, SPLITS
from tests.envs.playing import ARCHITECT, GOVERNOR, STEWARD, brief, make, play, same


def run_python(code, *arguments):
    done = subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_registry_holds_the_three_tasks_with_plain_arguments():
    specs = [spec for spec in gymnasium.registry.values() if spec.namespace == "C3Gym"]
    assert [spec.id for spec in specs] == [GOVERNOR, ARCHITECT, STEWARD]
    for spec in specs:
        assert json.loads(spec.to_json())["entry_point"] == spec.entry_point


@pytest.mark.parametrize("obs", [None, "vector", "grid", "both"])
def test_gymnasiums_checker_has_no_warning(env_id, obs):
    env = gymnasium.make(env_id) if obs is None else make(env_id, obs=obs)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(env.unwrapped, skip_render_check=True)


def test_every_render_mode_passes_the_checker_headless(env_id, monkeypatch):
    pytest.importorskip("pygame")
    monkeypatch.setitem(os.environ, "SDL_VIDEODRIVER", "dummy")
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(make(env_id, render_options={"size": (480, 320)}).unwrapped)


def test_results_have_plain_types_and_lie_in_the_spaces(env_id):
    env = make(env_id, obs="both")
    assert not hasattr(env.unwrapped, "seed") and not hasattr(env.unwrapped, "compute_reward")
    results = play(env, *env.reset(seed=0, options={}))
    assert [terminated for _, _, terminated, _, _ in results] == [False] * 11 + [True]
    for obs, reward, terminated, truncated, info in results:
        assert obs in env.observation_space
        assert (type(reward), type(terminated), truncated) == (float, bool, False)
        assert {type(value) for key, value in info.items() if key != "action_mask"} <= {bool, int, float, str}
    assert obs["vector"].shape == (len(set(env.unwrapped.vector_names)),)
    assert len(obs["grid"]) == len(env.unwrapped.plane_names) <= min(obs["grid"].shape[1:])


def test_what_was_returned_is_unchanged_100_steps_later(env_id):
    env = make(env_id, obs="both", days_per_step=1)
    kept = [*env.reset(seed=0), env.unwrapped.action_masks()]
    kept.append(play(env, *kept[:2], 1)[0])
    copies = copy.deepcopy(kept)
    play(env, *kept[:2], 100)
    assert same(kept, copies)


def test_the_two_forms_of_mask_agree_and_allow_waiting(env_id):
    env = make(env_id)
    *_, info = play(env, *env.reset(seed=0), 5)[-1]
    axes = info["action_mask"] if isinstance(info["action_mask"], tuple) else (info["action_mask"],)
    flat = env.get_wrapper_attr("action_masks")()
    assert flat.dtype == bool and np.array_equal(flat, np.concatenate(axes)) and not flat.all()
    assert all(axis[0] for axis in axes)
    assert env.action_space.sample(mask=info["action_mask"]) in env.action_space


def test_an_unseeded_reset_continues_the_stream(env_id):
    def seeds():
        env = make(env_id)
        infos = [env.reset(seed=5)[1], env.reset()[1], env.reset()[1]]
        return [(info["map_seed"], info["event_seed"]) for info in infos]

    assert seeds() == seeds() and len(set(seeds())) == 3


def test_map_and_event_seeds_are_set_apart(env_id):
    env = make(env_id, obs="grid")

    def start(map_seed, event_seed):
        obs, info = env.reset(options={"map_seed": map_seed, "event_seed": event_seed})
        assert (info["map_seed"], info["event_seed"]) == (map_seed, event_seed)
        return obs[env.unwrapped.plane_names.index("water")].tobytes(), env.unwrapped.digest()

    assert start(1, 1) == start(1, 1)
    assert start(1, 1)[0] == start(1, 2)[0] and start(1, 1)[1] != start(1, 2)[1]
    assert start(1, 1)[0] != start(2, 1)[0]


def test_the_splits_share_no_map(env_id):
    for number, split in enumerate(SPLITS):
        env = make(env_id, split=split)
        assert {env.reset(seed=seed)[1]["map_seed"] // MAPS_A_SPLIT for seed in range(10)} == {number}


def test_a_new_process_without_extras_reaches_the_same_digests():
    code = """
import json, sys
sys.modules.update(torch=None, pygame=None, stable_baselines3=None, matplotlib=None)
import gymnasium
for env_id, (arguments, actions) in json.loads(sys.argv[1]).items():
    env = gymnasium.make("c3gym:" + env_id, **arguments)
    env.reset(seed=3)
    for action in actions:
        env.step(action)
    print(env.unwrapped.digest())
"""
    episodes, digests = {}, []
    for env_id in c3gym.ENV_IDS.values():
        env, governor, actions = make(env_id, render_mode="ansi"), c3gym.load_governor("random"), []
        obs, info = env.reset(seed=3)
        for _ in range(12):
            actions.append(np.asarray(governor(obs, info)).tolist())
            obs, *_, info = env.step(actions[-1])
            assert "Score" in env.render()
        episodes[env_id] = brief(env_id), actions
        digests.append(env.unwrapped.digest())
    assert run_python(code, json.dumps(episodes)).split() == digests


def test_importing_the_package_and_its_command_line_loads_no_compiler():
    assert run_python("import sys, c3gym.cli; print('numba' in sys.modules)") == "False\n"


def test_memory_stays_flat_over_1000_resets(env_id):
    if sys.platform != "linux":
        pytest.skip("only Linux tells the resident size")
    from c3gym.benchmarks.measures import resident_bytes

    env = make(env_id)
    for _ in range(100):
        env.reset()
    before = resident_bytes()
    for _ in range(1000):
        env.reset()
    assert resident_bytes() - before < 2_000_000


def test_any_integer_type_is_an_action_but_nothing_outside_the_space(env_id):
    env = make(env_id).unwrapped
    env.reset(seed=0)
    wait = np.zeros(env.action_space.shape, np.int64)
    for action in (wait, wait.tolist(), wait.astype(np.uint8), wait.astype(np.int32)[()]):
        env.step(action)
    before = env.digest()
    for action in (wait - 1, wait + 1000, wait + 2**32, wait + 0.5, [0] * 20, "wait", None):
        with pytest.raises(ValueError, match="action"):
            env.step(action)
    assert env.digest() == before


def test_stepping_needs_an_episode_and_closing_twice_is_harmless(env_id):
    env = make(env_id).unwrapped
    with pytest.raises(ResetNeeded):
        env.step(env.action_space.sample())
    play(env, *env.reset(seed=0))
    with pytest.raises(ResetNeeded):
        env.step(env.action_space.sample())
    env.close()
    env.close()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"scenario": "vallee"}, "did you mean 'valley'"),
        ({"senario": "valley"}, "did you mean 'scenario'"),
        ({"obs": "grids"}, "did you mean 'grid'"),
        ({"split": "val"}, "did you mean 'validation'"),
        ({"weights": {"favour": 1}}, "did you mean 'favor'"),
        ({"weights": {"favor": float("nan")}}, "0 or more"),
        ({"weights": dict.fromkeys(("favor", "culture", "prosperity"), 0)}, "above 0"),
        ({"days_per_step": 0}, "days_per_step must be"),
        ({"years": 1.5}, "years must be"),
        ({"scenario": ["village", "valley"]}, "one map size"),
    ],
)
def test_a_bad_argument_is_named(env_id, arguments, message):
    with pytest.raises((ValueError, TypeError), match=message):
        make(env_id, **arguments)


@pytest.mark.parametrize("options", [{"mapseed": 1}, {"map_seed": -1}, {"event_seed": "x"}])
def test_a_bad_reset_option_leaves_the_episode_as_it_was(options):
    env = make(GOVERNOR).unwrapped
    env.reset(seed=0)
    before = env.digest()
    with pytest.raises(ValueError, match="_seed"):
        env.reset(options=options)
    assert env.digest() == before
