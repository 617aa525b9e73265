import copy
import pickle
from functools import partial

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, SyncVectorEnv

from c3gym.envs.vector import CityVectorEnv
from tests.envs.playing import ARCHITECT, GOVERNOR, grown, make, make_vec, play, same

SIZE = 3


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("limit", [None, 5])
def test_it_equals_a_sync_vector_env_step_for_step(env_id, mode, limit):
    arguments = {"obs": "both", "max_episode_steps": limit}
    native = make_vec(env_id, SIZE, autoreset_mode=mode, threads=2, **arguments)
    plain = SyncVectorEnv([partial(make, env_id, **arguments)] * SIZE, autoreset_mode=mode)
    assert isinstance(native, CityVectorEnv) and native.metadata["autoreset_mode"] is mode
    assert (native.action_space, native.observation_space) == (plain.action_space, plain.observation_space)
    results = [(native.reset(seed=7), plain.reset(seed=7))]
    native.action_space.seed(0)
    endings = 0
    for step in range(30):
        actions = native.action_space.sample()
        results.append((native.step(actions), plain.step(actions)))
        ended = results[-1][0][2] | results[-1][0][3]
        endings += ended.sum()
        again = ended if mode == AutoresetMode.DISABLED else np.zeros(SIZE, bool)
        again = again | (np.arange(SIZE) == step - 2)  # so that the episodes end at different steps
        if again.any():
            results.append(tuple(envs.reset(options={"reset_mask": again}) for envs in (native, plain)))
    assert endings >= SIZE
    for step, (ours, theirs) in enumerate(results):  # only now, to catch arrays that were used again
        assert same(ours, theirs), step


def test_an_episode_does_not_depend_on_the_batch_or_its_threads(env_id):
    def digest(size, threads):
        envs = make_vec(env_id, size, threads=threads)
        envs.reset(seed=[9] * size)
        envs.single_action_space.seed(0)
        for _ in range(12):
            envs.step(np.array([envs.single_action_space.sample()] * size))
        envs.close()
        return set(envs.digests())

    assert digest(1, 1) == digest(7, 3) and len(digest(7, 3)) == 1


@pytest.mark.parametrize("threads", [1, 3])
def test_towns_that_are_fetched_ahead_and_shared_out_play_as_they_do_alone(threads):
    arguments = {"years": 10, "days_per_step": 4}
    env, envs = make(GOVERNOR, **arguments).unwrapped, make_vec(GOVERNOR, 11, threads=threads, **arguments)
    grown(env, 150)
    town = env.snapshot()
    envs.restore(town, event_seed=range(11))
    for _ in range(8):
        obs, *_ = envs.step(np.arange(11))
    for i, digest in enumerate(envs.digests()):
        env.restore(town, event_seed=i)
        alone = [env.step(i)[0] for _ in range(8)]
        assert env.digest() == digest and same(alone[-1], obs[i])


def test_scenarios_of_one_size_mix():
    rich = {"based_on": "village", "funds": 20_000, "years": 2}
    envs = make_vec(GOVERNOR, 4, scenario=["village", rich], years=None)
    obs, infos = envs.reset(seed=0)
    assert (infos["treasury"] == 20_000).tolist() == [False, True, False, True]
    assert [envs.decode(vector)["months_left"] == 24 for vector in obs] == [False, True, False, True]


def test_an_automatic_reset_reports_seeds_that_start_the_episode_again(env_id):
    envs = make_vec(env_id, 2, max_episode_steps=1)
    envs.reset(seed=0)
    for _ in range(2):
        *_, infos = envs.step(envs.action_space.sample())
    digests = envs.digests()
    envs.reset(options={key: infos[key] for key in ("map_seed", "event_seed")})
    assert envs.digests() == digests and len(set(digests)) == 2


def test_without_autoreset_an_ended_env_cannot_step():
    envs = make_vec(GOVERNOR, 2, autoreset_mode="Disabled", max_episode_steps=1)
    envs.reset(seed=0)
    envs.step([0, 0])
    with pytest.raises(ResetNeeded, match="reset_mask"):
        envs.step([0, 0])


def test_a_snapshot_goes_into_the_chosen_envs(env_id):
    env, envs = make(env_id), make_vec(env_id, 4)
    play(env, *env.reset(seed=0), 5)
    envs.reset(seed=1)
    before = envs.digests()
    _, infos = envs.restore(
        env.unwrapped.snapshot(), np.array([True, False, True, True]), event_seed=[None, 0, 1, 2]
    )
    after = envs.digests()
    assert after[0] == env.unwrapped.digest() and after[1] == before[1] and len(set(after)) == 4
    assert infos["_score"].tolist() == [True, False, True, True]


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda envs: pickle.loads(pickle.dumps(envs))])
def test_a_copy_continues_identically_through_an_automatic_reset(env_id, clone):
    envs = make_vec(env_id, 2, threads=2, obs="both")
    envs.reset(seed=0)
    for _ in range(12):
        envs.step(envs.action_space.sample())
    twin = clone(envs)
    for _ in range(3):
        actions = envs.action_space.sample()
        assert same(envs.step(actions), twin.step(actions))


def test_bad_input_changes_nothing():
    envs = make_vec(GOVERNOR, 2)
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])
    envs.reset(seed=0)
    before = envs.digests()
    for wrong in (
        lambda: envs.step([1, 999]),
        lambda: envs.step([1, -1]),
        lambda: envs.step(np.array([1, 2**64 - 1], np.uint64)),
        lambda: envs.step([1]),
        lambda: envs.reset(seed=[1, 2, 3]),
        lambda: envs.reset(options={"map_seed": [1, -1]}),
        lambda: envs.reset(options={"reset_mask": np.array([1, 0])}),
        lambda: envs.city(2),
    ):
        with pytest.raises(ValueError):
            wrong()
    assert envs.digests() == before


def test_tile_masks_come_for_the_whole_batch():
    envs, env = make_vec(ARCHITECT, 2), make(ARCHITECT)
    envs.reset(seed=0)
    env.reset(seed=1)
    masks = envs.tile_masks(["build well", "build senate"])
    assert np.array_equal(masks[1], env.unwrapped.tile_mask("build senate"))
    assert masks[0].sum() > masks[1].sum() > 0


def test_gymnasiums_vector_wrappers_accept_it():
    wrappers = gymnasium.wrappers.vector
    envs = wrappers.RecordEpisodeStatistics(wrappers.NormalizeObservation(make_vec(GOVERNOR, 2)))
    envs.reset(seed=0)
    for _ in range(12):
        *_, infos = envs.step(np.ones(2, np.int64))
    assert infos["episode"]["l"].tolist() == [12, 12]
    assert infos["episode"]["r"] == pytest.approx(infos["score"])
