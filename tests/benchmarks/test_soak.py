"""A short form of `c3gym bench soak`, and proof that it notices faults."""

import pytest

from c3gym.benchmarks import soak
from c3gym.benchmarks.audit import Audit
from c3gym.city import City
from c3gym.envs.vector import CityVectorEnv


@pytest.mark.parametrize("style", soak.STYLES)
def test_a_short_soak_finds_no_fault(style):
    trials = [trial for trial in soak.trials(1, seed=0) if trial.style == style]
    builds_towns = "head_start" in soak.STYLES[style].arguments
    for trial in trials[:: 5 if builds_towns else 1]:
        counts = soak.run_trial(trial._replace(steps=250))
        assert counts["steps"] >= 250 and counts["audits"]


def test_a_game_of_fifty_years_keeps_its_books():
    assert soak.long_game(50, seed=0)["governed"] > 20


@pytest.mark.parametrize(
    ("part", "field", "account"), [("finance", "treasury", "money"), ("people", "born", "people")]
)
def test_an_audit_notices_what_was_not_booked(part, field, account):
    city = City.new("village")
    audit = Audit(city.state)
    city.advance(months=14)
    audit.check()
    city.state[part][field] += 1
    with pytest.raises(AssertionError, match=f"unbooked {account}"):
        audit.check()


def test_a_trial_notices_goods_from_nowhere(monkeypatch):
    def step(envs, actions, step=CityVectorEnv.step):
        envs.city(0).state.wares["made"][1] += 1
        return step(envs, actions)

    monkeypatch.setattr(CityVectorEnv, "step", step)
    with pytest.raises(AssertionError, match="unbooked goods"):
        soak.run_trial(soak.trials(1, seed=0)[0])
