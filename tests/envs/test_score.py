import numpy as np
import pytest

import c3gym
from tests.envs.playing import GOVERNOR, STEWARD, grown, make, order, play

WAIT = c3gym.load_governor("wait")


def episode(governor, **arguments):
    env = make(GOVERNOR, **{"years": 6, "days_per_step": 4} | arguments)
    return play(env, *env.reset(seed=0), governor=governor)


@pytest.mark.parametrize(
    ("weights", "exponents"), [(None, (2, 1, 1, 0)), ({"peace": 1, "culture": 0}, (2, 0, 1, 1))]
)
def test_the_standing_follows_from_its_parts_in_the_info(weights, exponents):
    env = make(GOVERNOR, years=10, days_per_step=4, weights=weights)
    _, info = grown(env, 60)
    ratings = np.maximum(1, [info[name] for name in ("prosperity", "culture", "favor", "peace")])
    assert (
        0
        < info["population_factor"]
        == min(1, info["population"] / env.unwrapped.batch.setup.provinces[0].target_population)
    )
    assert info["standing"] == pytest.approx(np.prod(ratings**exponents) ** 0.25 * info["population_factor"])


def test_the_level_rewards_add_up_to_the_mean_standing():
    env = make(STEWARD, days_per_step=1)
    results = play(env, *env.reset(seed=0), governor=WAIT)
    score = results[-1][-1]["score"]
    assert sum(result[1] for result in results) == pytest.approx(score)
    assert np.mean([result[-1]["standing"] for result in results]) == pytest.approx(score) and score > 0


def test_the_score_does_not_depend_on_the_length_of_a_step():
    def score(days):
        env = make(STEWARD, days_per_step=days)
        return play(env, *env.reset(seed=0), governor=WAIT)[-1][-1]["score"]

    assert score(1) == score(7) == score(1000)


def test_the_delta_rewards_add_up_to_the_change_in_standing():
    env = make(STEWARD, reward="delta")
    obs, first = env.reset(seed=0)
    results = play(env, obs, first)
    assert sum(result[1] for result in results) == pytest.approx(
        results[-1][-1]["standing"] - first["standing"]
    )


def test_success_latches_and_play_goes_on():
    goals = {"population": 100, "culture": 0, "prosperity": 0}
    results = episode(c3gym.load_governor("scripted"), scenario={"based_on": "village", "goals": goals})
    successes = [result[-1]["is_success"] for result in results]
    assert successes == sorted(successes) and not successes[0] and sum(successes) > 200


@pytest.mark.parametrize("reward", ["level", "delta"])
def test_a_defeat_ends_the_episode_even_after_a_success(reward):
    scenario = {
        "based_on": "village",
        "goals": {"population": 20, "culture": 0, "prosperity": 0},
        "invasions": [{"year": 1, "men": 100}],
    }
    env = make(GOVERNOR, scenario=scenario, years=10, reward=reward)
    env.reset(seed=0)
    results = [env.step(env.unwrapped.action_names.index("build housing"))]
    results += play(env, results[0][0], results[0][-1], governor=WAIT)
    *_, terminated, truncated, info = results[-1]
    assert terminated and not truncated and len(results) < 120
    assert info["is_success"] and info["standing"] == 0 and info["score"] > 0
    assert sum(result[1] for result in results) == pytest.approx(info["score"] if reward == "level" else 0)


@pytest.mark.parametrize(
    "tricks",
    [
        ("tax 25", "tax 0"),
        ("festival small ceres",),
        ("build market", "demolish service"),
        ("wage -4", "wage +8"),
    ],
    ids=" and ".join,
)
def test_a_trick_in_the_spare_steps_gains_nothing_over_honest_play(tricks):
    names = make(GOVERNOR).unwrapped.action_names

    def mean_score(tricks):
        scores = []
        for seed in range(3):
            env, honest = make(GOVERNOR, years=10, days_per_step=4), c3gym.load_governor("scripted")
            obs, info = env.reset(seed=seed)
            for step in range(480):
                action = honest(obs, info) or names.index(tricks[step // 2 % len(tricks)])
                obs, _, ended, _, info = env.step(action)
                if ended:
                    break
            scores.append(info["score"])
        return np.mean(scores)

    assert mean_score(tricks) <= 1.01 * mean_score(["wait"])


def test_idling_and_random_play_score_next_to_nothing():
    scores = {
        name: episode(c3gym.load_governor(name))[-1][-1]["score"] for name in ("wait", "random", "scripted")
    }
    assert scores["wait"] == 0 and scores["random"] < scores["scripted"] / 4


def test_a_refused_action_gives_its_reason_and_time_passes():
    env = make(GOVERNOR).unwrapped
    env.reset(seed=0)
    assert order(env, "gift lavish")["refusal"] == "the governor's savings are too small"
    assert env.city.state.clock.days == 16 and order(env, "wait")["refusal"] == ""
