import gymnasium
import numpy as np

from tests.envs.playing import ARCHITECT, GOVERNOR


def test_a_gift_that_would_earn_no_favor_is_masked_and_costs_nothing():
    env = gymnasium.make(GOVERNOR, days_per_step=16).unwrapped
    modest, vector = env.action_names.index("gift modest"), env.batch.setup.vector
    env.reset(seed=0)
    for action in [0] * 10 + [modest] * 2:  # the two earn 3 and 1
        obs, *_, info = env.step(action)
    before = vector.decode(obs)
    assert before["recent_gifts"] == 2 and not info["action_mask"][modest]
    obs, *_, info = env.step(modest)
    assert "no favor" in info["refusal"] and vector.decode(obs)["savings"] > before["savings"]


def test_an_architect_sees_a_building_counted_on_the_next_step():
    env = gymnasium.make(ARCHITECT, obs="vector").unwrapped
    env.reset(seed=0)
    y, x = np.argwhere(env.tile_mask("build forum"))[0]
    obs, *_ = env.step([env.action_names.index("build forum"), x, y])
    assert env.batch.setup.vector.decode(obs)["built.forum"] == 1
