"""What `c3gym eval` and `c3gym train` get through on one core, with their default settings."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from c3gym.benchmarks.measures import Measure, cpu_seconds, median_seconds
from c3gym.evaluation.statistics import summarise
from c3gym.evaluation.study import Study
from c3gym.evaluation.suite import run_jobs
from c3gym.training import can_train

EPISODES = 5
ROLLOUTS = 5


def _evaluate(governor: str, episodes: int) -> None:
    results = list(run_jobs(Study([governor], episodes=episodes).jobs(), workers=1))
    if errors := [result.error for result in results if result.error]:
        raise RuntimeError(f"{governor} could not be evaluated: {errors[0]}")
    summarise(results)


def _training_rate() -> float:
    """Steps a second, collected and learnt from, at the start of a run."""
    from c3gym.training.config import Config
    from c3gym.training.runs import Run
    from c3gym.training.trainer import Trainer

    run = Run(config=Config(threads=1))
    with TemporaryDirectory() as folder, closing(Trainer(run, Path(folder)).rollouts()) as rollouts:
        seconds = median_seconds(partial(next, rollouts), rounds=ROLLOUTS)
    return run.config.envs * run.config.ppo.n_steps / seconds


def measure() -> Iterator[Measure]:
    """Training is left out without its extra."""
    for governor in ("random", "scripted", "ppo"):
        _evaluate(governor, 1)  # loads the code
        seconds = cpu_seconds(partial(_evaluate, governor, EPISODES)) / EPISODES
        yield Measure(f"Evaluating {governor} on valley", seconds, "s an episode")
    if can_train():
        yield Measure("Training a Governor, one thread", _training_rate(), "steps/s")
