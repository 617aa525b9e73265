"""Evaluation and RLlib on a Ray cluster that the tests start on loopback."""

import json
import os
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
from platformdirs import user_cache_dir

import c3gym
from c3gym.envs.actions.governor import ACTION_NAMES
from c3gym.envs.observations.vector import GOVERNOR_VECTOR
from c3gym.governors.models import Description, Model, interface_of, save_model
from tests.evaluation.test_eval import STRATEGIES

ROOT = Path(c3gym.__file__).parents[1]
CLUSTER = """
import sys, ray
with ray.init("local", num_cpus=2, include_dashboard=False, object_store_memory=10**8) as cluster:
    print(cluster.address_info["address"], flush=True)
    sys.stdin.read()
"""


@pytest.fixture(scope="module")
def cluster():
    """The environment of a process that uses the cluster."""
    if not find_spec("ray"):
        pytest.skip("needs the ray extra")
    with tempfile.TemporaryDirectory() as home:  # short, as Ray puts sockets in it
        # Without this file Ray asks the clouds' metadata servers where it is, even with statistics off.
        Path(home, "ray_bootstrap_config.yaml").write_text("{}")
        variables = os.environ | {
            "HOME": home,
            "RAY_TMPDIR": home,
            "NUMBA_CACHE_DIR": os.environ.get("NUMBA_CACHE_DIR", user_cache_dir("c3gym")),
            "PYTHONPATH": str(ROOT),
            "RAY_USAGE_STATS_ENABLED": "0",
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # on every system, this keeps Ray on loopback
        }
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([sys.executable, "-c", CLUSTER], cwd=home, env=variables, **pipes) as head:
            address = head.stdout.readline().strip()
            assert address.startswith("127.0.0.1:")
            yield variables | {"RAY_ADDRESS": address}


def python(variables, folder, *arguments):
    return subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=variables, capture_output=True, text=True, timeout=900
    )


def save_coin_tosser(path):
    about = Description(
        task="governor",
        obs="vector",
        activation="tanh",
        layers=0,
        interface=interface_of("governor"),
        steps=0,
        config={},
    )
    weight = np.random.default_rng(0).random((len(ACTION_NAMES), len(GOVERNOR_VECTOR.names)), np.float32)
    save_model(path, Model(about, {"action_net.weight": weight / 9, "action_net.bias": weight[:, 0]}))


def test_a_cluster_gives_the_numbers_of_a_local_run(cluster, tmp_path):
    (tmp_path / "mine.py").write_text(STRATEGIES)
    save_coin_tosser(tmp_path / "tosser.npz")
    governors = ["scripted", "random", "tosser.npz", "mine:settle", "mine:fatal"]
    command = ["-m", "c3gym", "eval", *governors, "--scenario", "village", "--years", "3", "--episodes", "2"]
    here = python(cluster, tmp_path, *command, "--out", "here", "--workers", "2")
    there = python(cluster, tmp_path, *command, "--out", "there", "--ray", cluster["RAY_ADDRESS"])
    assert here.returncode == there.returncode == 1, there.stderr  # for the strategy that dies
    for name in ("results.json", "episodes.csv"):
        assert (tmp_path / "there" / name).read_text() == (tmp_path / "here" / name).read_text()
    episodes = json.loads((tmp_path / "there/results.json").read_text())["episodes"]
    assert {episode["governor"] for episode in episodes if episode["error"]} == {"mine:fatal"}


def test_the_rllib_example_trains(cluster, tmp_path):
    pytest.importorskip("torch")
    run = python(cluster, tmp_path, ROOT / "agents/train_rllib.py", "1")
    assert run.returncode == 0, run.stderr
    [score] = [float(line.split()[1]) for line in run.stdout.splitlines() if line.startswith("score ")]
    assert score >= 0
