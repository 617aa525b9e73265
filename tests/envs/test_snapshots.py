import copy
import dataclasses
import pickle
import subprocess
import sys

import numpy as np
import pytest

import c3gym
from tests.envs.playing import ARCHITECT, GOVERNOR, STEWARD, grown, make, order, play, same


def restored(env):
    twin = make(env.spec.id, days_per_step=4, obs="both")
    twin.reset(seed=99)
    play(twin, *twin.reset(seed=98), 9)
    twin.unwrapped.restore(pickle.loads(pickle.dumps(env.unwrapped.snapshot())))
    return twin


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env)), restored])
def test_a_copy_continues_identically_and_independently(env_id, clone):
    env = make(env_id, days_per_step=4, obs="both")
    obs, *_, info = play(env, *env.reset(seed=0), 20)[-1]
    twin, before = clone(env), env.unwrapped.digest()
    theirs = play(twin, obs, info)
    assert env.unwrapped.digest() == before != twin.unwrapped.digest()
    assert len(theirs) == 28 and same(play(env, obs, info), theirs)


def test_restoring_gives_back_the_observation_and_info(env_id):
    env = make(env_id, obs="both").unwrapped
    obs, *_, info = play(env, *env.reset(seed=0), 5)[-1]
    snapshot = env.snapshot()
    play(env, obs, info)
    assert same(env.restore(snapshot), (obs, info))


def test_a_pending_lever_is_part_of_a_snapshot():
    env = make(GOVERNOR).unwrapped
    env.reset(seed=0)
    order(env, "tax 18")
    snapshot = env.snapshot()
    order(env, "tax 0")
    env.restore(snapshot)
    order(env, "wait")
    assert env.city.stats()["tax_rate"] == 11


def test_new_luck_changes_the_future_and_its_dates_but_nothing_that_is_seen():
    requests = [{"year": 4, "resource": "denarii", "amount": 100}]
    env = make(
        GOVERNOR, scenario={"based_on": "village", "requests": requests}, years=5, days_per_step=4
    ).unwrapped
    obs, _ = grown(env, 60)
    snapshot, months, futures = env.snapshot(), set(), set()
    for seed in range(8):
        seen, info = env.restore(snapshot, event_seed=seed)
        assert same(seen, obs) and info["event_seed"] == seed
        months.add(int(env.city.state.scenario.requests[0].month))
        futures.add(play(env, seen, info, governor=c3gym.load_governor("wait"))[-1][0].tobytes())
    assert len(months) > 1 and len(futures) > 1


def test_a_snapshot_of_another_game_or_version_is_refused():
    env = make(GOVERNOR).unwrapped
    env.reset(seed=0)
    before = env.digest()
    for other in (make(ARCHITECT), make(GOVERNOR, scenario="valley")):
        other.reset(seed=0)
        with pytest.raises(ValueError, match="but this env is Governor on 40x40"):
            env.restore(other.unwrapped.snapshot())
    with pytest.raises(ValueError, match="another version"):
        env.restore(dataclasses.replace(env.snapshot(), layout="old"))
    assert env.digest() == before


def test_a_saved_city_gives_a_new_process_the_same_observation_and_mask(tmp_path):
    env = make(GOVERNOR, years=5, days_per_step=4)
    _, info = grown(env, 96)
    env.unwrapped.city.save(tmp_path / "town.c3city")
    code = """
import pickle, sys, gymnasium
first = gymnasium.make("c3gym:C3Gym/Steward-v0", scenario=sys.argv[1], obs="both").reset(seed=0)
sys.stdout.buffer.write(pickle.dumps(first))
"""
    theirs = pickle.loads(subprocess.check_output([sys.executable, "-c", code, tmp_path / "town.c3city"]))
    steward = make(STEWARD, scenario=tmp_path / "town.c3city", years=None, obs="both", maps=None)
    assert same(steward.reset(seed=0), theirs)
    assert theirs[1]["population"] == info["population"] > 0
    assert np.array_equal(steward.unwrapped.city.land()["road"], env.unwrapped.city.land()["road"])
