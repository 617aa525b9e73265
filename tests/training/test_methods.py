import tomllib
from pathlib import Path

import numpy as np
import pytest

import c3gym
from c3gym.envs.actions.tools import COMMAND_NAMES, TAKES_TILE
from c3gym.governors.trained import TrainedGovernor
from c3gym.training.config import Config, read_config
from c3gym.training.runs import Run

torch = pytest.importorskip("torch")
pytest.importorskip("sb3_contrib")

CONFIGS = Path(__file__).parents[2] / "configs"


def trainer_for(folder, text):
    from c3gym.training.trainer import Trainer

    small = {"envs": 4, "threads": 1, "steps": 256, "ppo": {"n_steps": 16, "batch_size": 32}}
    settings = small | {"evaluation": {"times": 1, "episodes": 1}} | tomllib.loads(text)
    settings["env"] = {"scenario": "village", "years": 2} | settings.get("env", {})
    return Trainer(Run(config=Config(**settings)), folder)


def test_the_governors_config_holds_the_defaults():
    assert read_config(CONFIGS / "governor.toml").model_dump() == Config().model_dump()


def test_a_seed_and_a_number_of_steps_give_the_same_weights(tmp_path):
    weights = []
    for _ in range(2):
        trainer = trainer_for(tmp_path, "")
        list(trainer.rollouts())
        weights.append(trainer.model().weights)
    assert weights[0]["cues"].any()
    assert all(np.array_equal(weights[0][name], weights[1][name]) for name in weights[0])


def test_a_cue_joins_each_action_to_its_own_entry():
    from c3gym.training.policies import link_cues

    actions, entries = ["wait", "build well", "build forum", "build road"], ["built.forum", "built.well"]
    assert link_cues({"build *": ["built.*"]}, actions, entries) == [(1, 1, 0), (2, 0, 0)]
    with pytest.raises(ValueError, match=r"policy\.cues: no action"):
        link_cues({"build *": ["bilt.*"]}, actions, entries)


def test_shaping_pays_an_entrys_change_and_leaves_the_score_alone(tmp_path):
    results = []
    for shaping in ("{}", "{ percent_of_target = 10.0 }"):
        trainer = trainer_for(
            tmp_path, f"coaching = {{ years = [], shaping = {shaping}, late_shaping = {{}} }}"
        )
        coach, housing = trainer.coach, np.full(4, trainer.setup.action_names.index("build housing"))
        coach.reset()
        steps = [coach.step(housing * (step < 2)) for step in range(20)]
        results.append((sum(step[1] for step in steps), [info["score"] for info in steps[-1][3]]))
    grown = steps[-1][0][:, trainer.setup.vector.names.index("percent_of_target")]
    assert grown.any() and results[1][0] - results[0][0] == pytest.approx(10 * grown, abs=1e-4)
    assert results[0][1] == results[1][1]


@pytest.mark.parametrize(("rule", "truncated"), [("years = [1]", True), ("least_treasury = 100_000", False)])
def test_a_cut_episode_is_bootstrapped_and_a_ruined_one_is_not(tmp_path, rule, truncated):
    coach = trainer_for(tmp_path, f"[coaching]\n{rule}").coach
    coach.reset()
    steps = [coach.step(np.zeros(4, int)) for _ in range(48)]
    endings = [(step[1][0], step[3][0]) for step in steps if step[2][0]]
    assert endings[0][1]["TimeLimit.truncated"] == truncated
    assert (endings[0][0] < 0) != truncated


def test_the_architect_picks_only_sites_that_work_and_scores_them_alike_later(tmp_path):
    trainer = trainer_for(tmp_path, 'task = "architect"\npolicy.first_logits = { "build *" = 9.0 }')
    policy, venv = trainer.ppo.policy, trainer.venv
    obs = venv.reset()
    for _ in range(5):
        seen = policy.obs_to_tensor(obs)[0]
        actions, _, log_chances = policy(seen, action_masks=venv.action_masks())
        again = policy.evaluate_actions(seen, actions, torch.tensor(policy.used_masks))[1]
        assert torch.allclose(log_chances, again)
        has_site = policy.used_masks[:, len(COMMAND_NAMES) :].any(axis=1)
        obs, _, _, infos = venv.step(actions.numpy())
        assert has_site.any() and [not info["refusal"] for info in infos] == has_site.tolist()


def test_the_saved_architect_acts_as_the_policy_does(tmp_path):
    settings = (
        'task = "architect"\npolicy.first_logits = { "build well" = 9.0 }\nevaluation.temperature = 0.0'
    )
    trainer = trainer_for(tmp_path, settings)
    obs, info = trainer.validation_envs[0].reset(seed=0)
    theirs = trainer.ppo.predict(obs, deterministic=True)[0]
    assert TAKES_TILE[theirs[0]] and TrainedGovernor(trainer.model())(obs, info).tolist() == theirs.tolist()


def test_imitation_learns_the_teachers_opening_and_the_critics_turn_keeps_it(tmp_path):
    trainer = trainer_for(
        tmp_path, "steps = 384\nimitation = { steps = 256, critic_steps = 128, batch_size = 32 }"
    )
    models = [trainer.model() for _ in trainer.rollouts()]
    obs, info = trainer.validation_envs[0].reset(seed=0)
    logits = np.where(info["action_mask"], TrainedGovernor(models[-1]).logits(obs), -np.inf)
    assert logits.argmax() == c3gym.load_governor("scripted")(obs, info)
    assert np.array_equal(models[3].weights["action_net.weight"], models[5].weights["action_net.weight"])
