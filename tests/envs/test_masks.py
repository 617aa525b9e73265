"""A mask is true exactly when the action succeeds, and a refused action only lets time pass."""

import numpy as np
import pytest

import c3gym
from c3gym.envs.actions.tools import TOOLS, Operand
from c3gym.sim.commands.codes import Command
from tests.envs.playing import ARCHITECT, GOVERNOR, STEWARD, grown, make, play


def assert_exact(env, actions, allowed):
    snapshot = env.snapshot()
    env.step(np.zeros(env.action_space.shape, np.int64))
    waited = env.digest()
    for action, expected in zip(actions, allowed, strict=True):
        env.restore(snapshot)
        refusal = env.step(action)[-1]["refusal"]
        assert (not refusal) == expected, (action, refusal)
        assert expected or env.digest() == waited, action
    env.restore(snapshot)


@pytest.mark.parametrize("scenario", ["valley", "harbour", "frontier", "bankrupt"])
def test_governor(scenario):
    env = make(GOVERNOR, scenario=scenario, years=20, days_per_step=4, rules={"sector_taxes": True}).unwrapped
    obs, info = env.reset(seed=1)
    for governor, steps in [("wait", 1), *[("scripted", 120), ("random", 8)] * 3, ("random", 60)]:
        obs, _, ended, _, info = play(env, obs, info, steps, c3gym.load_governor(governor, steps))[-1]
        if ended:
            break
        assert_exact(env, range(env.action_space.n), info["action_mask"])
    assert env.action_space.n <= 256


@pytest.mark.parametrize("scenario", ["harbour", "frontier"])
def test_steward(scenario):
    env = make(STEWARD, scenario=scenario, years=10, days_per_step=4, head_start=5).unwrapped
    obs, info = env.reset(seed=0)
    sizes = env.action_space.nvec
    alone = [np.eye(len(sizes), dtype=int)[axis] * n for axis, size in enumerate(sizes) for n in range(size)]
    for _ in range(3):
        assert_exact(env, alone, env.action_masks())
        obs, *_, info = play(env, obs, info, 10)[-1]


@pytest.mark.parametrize("marked", [False, True])
def test_architects_tiles_and_commands(tmp_path, marked):
    builder = make(GOVERNOR, years=5, days_per_step=4)
    grown(builder, 150)
    builder.unwrapped.city.save(tmp_path / "town.c3city")
    env = make(ARCHITECT, scenario=tmp_path / "town.c3city", days_per_step=1, obs="vector").unwrapped
    env.reset(seed=0)
    generator = np.random.default_rng(0)
    if marked:
        y, x = np.argwhere(env.city.land()["road"])[20]
        env.step([env.action_names.index("mark"), x, y])
    for command, possible in enumerate(env.action_masks()[: len(TOOLS)]):
        tiles = env.tile_mask(command)
        needs_land = Command.BUILD <= TOOLS[command].command <= Command.CLEAR
        assert possible >= tiles.any() if needs_land else possible == tiles.any(), env.action_names[command]
        count = 40 if TOOLS[command].operand == Operand.SPAN else 2
        places = [
            place for side in (tiles, ~tiles) for place in generator.permutation(np.argwhere(side))[:count]
        ]
        assert_exact(env, [(command, x, y) for y, x in places], [tiles[y, x] for y, x in places])


def test_the_mask_follows_what_is_done_to_the_city_directly():
    env = make(GOVERNOR).unwrapped
    env.reset(seed=0)
    festival = env.action_names.index("festival small mars")
    assert env.action_masks()[festival]
    env.city.hold_festival("venus")
    assert not env.action_masks()[festival]
