import gzip
import json
import os
from pathlib import Path

import gymnasium
import pytest
from typer.testing import CliRunner

import c3gym
from c3gym.cli import app
from c3gym.envs.replays import MAX_REPLAY_BYTES, RecordReplay, Replay, ReplayDiffersError
from tests.envs.playing import GOVERNOR, STEWARD, grown, make, play

GOLDEN = Path(__file__).with_name("golden")


def record(env, governor=None):
    env = RecordReplay(env)
    play(env, *env.reset(seed=0), governor=governor)
    return env.replay()


def test_a_replay_runs_again_from_its_file(env_id, tmp_path):
    replay = record(make(env_id, weights={"peace": 1}, rules="alternate"))
    replay.save(tmp_path / "a.c3replay")
    result = CliRunner().invoke(app, ["replay", str(tmp_path / "a.c3replay"), "--map"])
    assert f"all 12 steps match. Score {replay.score:.2f}" in result.output


def test_a_whole_episode_takes_a_few_kilobytes(tmp_path):
    record(gymnasium.make(GOVERNOR), c3gym.load_governor("scripted")).save(tmp_path / "a.c3replay")
    assert (tmp_path / "a.c3replay").stat().st_size < 5000


def test_the_first_step_that_differs_is_named():
    env = make(GOVERNOR)
    replay = record(env, c3gym.load_governor("wait"))
    replay.actions[6] = env.unwrapped.action_names.index("tax 9")
    with pytest.raises(ReplayDiffersError, match="step 7,"):
        list(replay.rerun())


def test_a_custom_scenario_is_embedded(tmp_path):
    (tmp_path / "mine.toml").write_text('based_on = "village"\nfunds = 1234\n')
    record(make(GOVERNOR, scenario=tmp_path / "mine.toml")).save(tmp_path / "a.c3replay")
    (tmp_path / "mine.toml").unlink()
    assert Replay.load(tmp_path / "a.c3replay").make_env().city.stats()["treasury"] == 1234


def test_an_outside_save_is_named_by_hash_and_may_move_with_the_replay(tmp_path):
    builder, folder = make(GOVERNOR), tmp_path / "here"
    grown(builder, 10)
    folder.mkdir()
    builder.unwrapped.city.save(folder / "town.c3city")
    record(make(STEWARD, scenario=folder / "town.c3city")).save(folder / "a.c3replay")
    folder = folder.rename(tmp_path / "there")
    assert len(list(Replay.load(folder / "a.c3replay").rerun())) == 13
    c3gym.City.new("village").save(folder / "town.c3city")
    with pytest.raises(c3gym.FormatError, match=r"needs town\.c3city with SHA-256"):
        Replay.load(folder / "a.c3replay")


def test_looking_ahead_leaves_the_record_true_but_meddling_is_noticed():
    env = RecordReplay(make(GOVERNOR))
    first = env.reset(seed=0)
    snapshot = env.unwrapped.snapshot()
    play(env, *first, 5)
    play(env, *env.unwrapped.restore(snapshot), 3, c3gym.load_governor("scripted"))
    assert len(list(env.replay().rerun())) == 4
    env.unwrapped.city.set_tax(20)
    with pytest.raises(ValueError, match="cannot be replayed"):
        env.replay()


def edited(content, **changes):
    return gzip.compress(json.dumps(json.loads(gzip.decompress(content)) | changes).encode())


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda content: content[:-9], "cut short"),
        (lambda content: content[:40] + bytes(20) + content[60:], "damaged|cut short"),
        (lambda content: b"hello", "not a replay"),
        (lambda content: gzip.compress(bytes(2 * MAX_REPLAY_BYTES)), "too large"),
        (lambda content: edited(content, env="os:C3Gym/Governor-v9"), "this version has C3Gym/Governor-v0"),
        (lambda content: edited(content, format=2), "format"),
        (lambda content: edited(content, actions=[0]), "a check for each step"),
        (lambda content: edited(content, arguments={"town_builder": "os:system"}), "unknown key"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, damage, message):
    path = tmp_path / "a.c3replay"
    record(make(GOVERNOR)).save(path)
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(c3gym.FormatError, match=message):
        Replay.load(path)


@pytest.mark.parametrize("scenario", ["valley", "frontier"])
def test_golden_replays_guard_each_version(env_id, scenario):
    """A change that fails this needs a new env version. C3GYM_REFRESH_GOLDEN=1 records them again."""
    path = GOLDEN / f"{env_id.partition('/')[2]}-{scenario}.c3replay"
    if os.environ.get("C3GYM_REFRESH_GOLDEN"):
        env = gymnasium.make(env_id, scenario=scenario, years=10 if env_id == GOVERNOR else 1)
        record(env, c3gym.load_governor("scripted" if env_id == GOVERNOR else "random")).save(path)
    golden = Replay.load(path)
    *_, env = golden.rerun()
    assert env.batch.episodes[0].score == pytest.approx(golden.score)
