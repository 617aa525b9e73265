"""Kills, Ctrl-C, forks and names that are taken lose nothing."""

import multiprocessing
import signal
import subprocess
import sys
import threading
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from typer.testing import CliRunner

import c3gym
from c3gym.cli import app
from c3gym.envs.replays import RecordReplay

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and fork")

GOVERNOR = "c3gym:C3Gym/Governor-v0"
BRIEF = ["--scenario", "village", "--years", "1", "--episodes", "2"]
# Every file is written whole, synced and then renamed. This dies at the last moment before a renaming.
DIE_WRITING = """
import os, pathlib, signal
def replace(draft, target, really=pathlib.Path.replace):
    if target.name == {name!r}:
        os.kill(os.getpid(), signal.SIGKILL)
    return really(draft, target)
pathlib.Path.replace = replace
"""
COMMAND = "from c3gym.cli import main; main()"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(Path(c3gym.__file__).parents[1]))
    return tmp_path


def command(*arguments):
    return CliRunner().invoke(app, list(arguments), catch_exceptions=False)


def kill(code, *arguments):
    """Run code that kills itself. This returns once all its workers have gone too, as they share a pipe."""
    run = subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, timeout=300)
    assert run.returncode == -signal.SIGKILL, run.stderr


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.glob("[!.]*") if file.is_file()}


def test_a_kill_during_a_save_keeps_the_old_save():
    city = c3gym.City.new("village")
    city.save("rome.c3city")
    kill(
        DIE_WRITING.format(name="rome.c3city") + "import c3gym; c3gym.City.new('valley').save('rome.c3city')"
    )
    assert c3gym.City.load("rome.c3city").digest() == city.digest()
    city.advance(days=1)
    city.save("rome.c3city")
    assert c3gym.City.load("rome.c3city").digest() == city.digest()


@pytest.mark.parametrize("name", ["checkpoint.zip", "run.json"])
def test_a_kill_during_a_checkpoint_leaves_a_run_that_resumes(folder, name):
    pytest.importorskip("sb3_contrib")
    from tests.training.test_train import TINY

    Path("tiny.toml").write_text(TINY)
    command("train", "tiny.toml", "--out", "run")
    before = contents(folder / "run")
    kill(DIE_WRITING.format(name=name) + COMMAND, "train", "--resume", "run", "--steps", "128")
    assert contents(folder / "run")[name] == before[name]
    c3gym.load_governor("run/model.npz")
    assert command("train", "--resume", "run", "--steps", "128").exit_code == 0


def test_a_kill_during_an_evaluation_keeps_the_old_results_and_leaves_no_worker(folder):
    Path("assassin.py").write_text(
        "import os\ndef strike(obs, info):\n    os.kill(int(os.environ['BOSS']), 9)"
    )
    command("eval", "wait", *BRIEF, "--workers", "1", "--out", "out")
    before = contents(folder / "out")
    again = ["--out", "out", "--overwrite", *BRIEF]
    boss = "import os; os.environ['BOSS'] = str(os.getpid());"
    kill(boss + COMMAND, "eval", "assassin:strike", "--workers", "2", *again)
    assert contents(folder / "out") == before
    assert command("eval", "random", "--workers", "1", *again).exit_code == 0


def test_ctrl_c_stops_a_long_advance_and_the_city_can_go_on():
    city = c3gym.City.new("capital")
    city.advance(days=1)
    twin, months = city.copy(), 900 * 12
    threading.Timer(0.02, signal.pthread_kill, (threading.main_thread().ident, signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        city.advance(months=months)
    assert city.state.clock.year < months // 12
    twin.advance(ticks=int(city.state.clock.now - twin.state.clock.now))
    assert twin.digest() == city.digest()


@pytest.mark.parametrize(
    "arguments",
    [["inspect", "village", "--png", "mine.png"], ["replay", "one.c3replay", "--video", "mine.gif"]],
)
def test_a_picture_or_video_replaces_a_file_only_when_asked(arguments):
    pytest.importorskip("imageio_ffmpeg")
    env = RecordReplay(gymnasium.make(GOVERNOR, scenario="village"))
    env.reset(seed=0)
    env.step(1)
    env.replay().save("one.c3replay")
    mine = Path(arguments[-1])
    mine.write_bytes(b"mine")
    with pytest.raises(ValueError, match="--overwrite"):
        command(*arguments)
    assert mine.read_bytes() == b"mine"
    assert command(*arguments, "--overwrite", "--size", "320x240").exit_code == 0
    assert mine.read_bytes() != b"mine"


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_workers_play_as_the_parent_does(method):
    def last_observations(**how):
        envs = gymnasium.make_vec(GOVERNOR, 2, scenario="village", **how)
        envs.reset(seed=3)
        steps = [envs.step(np.ones(2, int)) for _ in range(20)]
        envs.close()
        return steps[-1][0]

    here = last_observations(threads=2)
    assert (last_observations(vectorization_mode="async", vector_kwargs={"context": method}) == here).all()


@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
def test_a_threaded_batch_goes_on_in_a_forked_process():
    envs = gymnasium.make_vec(GOVERNOR, 2, scenario="village", threads=2)
    envs.reset(seed=0)
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe()

    def step():
        envs.step(np.ones(2, int))
        return envs.digests()

    context.Process(target=lambda: sender.send(step()), daemon=True).start()
    assert receiver.poll(30) and receiver.recv() == step()
