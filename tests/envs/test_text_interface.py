import warnings

import pytest
from gymnasium.utils.env_checker import check_env

from c3gym.envs.text import TextInterface
from tests.envs.playing import ARCHITECT, GOVERNOR, STEWARD, make


def started(env_id, **arguments):
    env = TextInterface(make(env_id, **arguments))
    env.reset(seed=0)
    return env


def test_it_passes_gymnasiums_checker(env_id):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        warnings.filterwarnings("ignore", ".*is different from the unwrapped version")
        check_env(TextInterface(make(env_id)), skip_render_check=True)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  BUILD   Prefecture. ", "build prefecture"),
        ("build an Engineer's Post", "build engineers_post"),
        ("wheat-farm", "build wheat_farm"),
        ("build house", "build housing"),
        ("Set tax to 9%", "tax 9"),
        ("tax9", "tax 9"),
        ("wage -2", "wage -2"),
        ("wage 32", "wage +2"),
        ("", "wait"),
    ],
)
def test_commands_forgive_case_spacing_and_fillers(typed, meant):
    env = started(GOVERNOR, scenario="valley")
    env.step("build housing")
    assert env.step(typed)[0].startswith("Done.")
    assert env.unwrapped.action_names[env.unwrapped.batch.actions[0, 0]] == meant


@pytest.mark.parametrize(
    ("env_id", "typed", "reply"),
    [
        (GOVERNOR, "build prefectur", "did you mean 'build prefecture'"),
        (GOVERNOR, "tax 13", "choose from: tax 0, tax 3"),
        (GOVERNOR, "wage 2", "counts from Rome's"),
        (GOVERNOR, "gift lavish", "Refused: the governor's savings are too small"),
        (GOVERNOR, "wait 0", "from 1 to"),
        (GOVERNOR, "é\0" * 500, "at most 400"),
        (ARCHITECT, "build well", "takes an x below 40"),
        (ARCHITECT, "tax 26", "from 0 to 25"),
        (STEWARD, "tax 0; tax 3", "only one command for tax"),
    ],
)
def test_a_wrong_command_gets_a_helpful_reply(env_id, typed, reply):
    env = started(env_id)
    report, *_, info = env.step(typed)
    assert reply in report.splitlines()[0] and info["refusal"] and report in env.observation_space


def test_every_listed_action_can_be_typed():
    env = started(GOVERNOR, days_per_step=1, years=2)
    for number, name in enumerate(env.unwrapped.action_names):
        env.step(name)
        assert env.unwrapped.batch.actions[0, 0] == number


def test_the_other_tasks_take_places_and_lists():
    assert "Mark      (12, 7)" in started(ARCHITECT).step("mark at (12, 7)")[0]
    report = started(STEWARD, days_per_step=1).step("tax 0; wage -4")[0]
    assert "tax moving to 0%, wage moving to Rome's -4" in report


def test_a_long_wait_adds_up_the_rewards_and_reports_the_events():
    env = started(GOVERNOR, years=3)
    first = env.step("build housing")[1]
    report, reward, terminated, _, info = env.step("wait 100")
    assert terminated and first + reward == pytest.approx(info["score"])
    assert "Events\n" in report and "# road" in report and "Possible now:" in report
