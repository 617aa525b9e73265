"""The episodes of an evaluation, and the processes that play them."""

import traceback
from collections.abc import Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from typing import Any

import gymnasium

import c3gym
from c3gym.envs.replays import RecordReplay, Replay
from c3gym.envs.setup import map_seed
from c3gym.errors import MissingExtraError
from c3gym.evaluation.episodes import infos_of
from c3gym.evaluation.workers import worker_pool
from c3gym.governors.loading import load_governor
from c3gym.scenarios import Province
from c3gym.sim.state.limits import DAYS_A_YEAR

FIGURES = ("score", "is_success", "population", "prosperity", "culture", "favor", "peace", "treasury")
PICTURE_SIZE = (640, 420)


@dataclass(frozen=True)
class Job:
    """One episode. Its result depends on nothing else, so any process may play it."""

    governor: str
    task: str
    province: Province
    split: str
    number: int  # of the map within the split
    arguments: dict[str, Any] = field(default_factory=dict)  # more of the env's
    wants_picture: bool = False
    wants_replay: bool = False


@dataclass
class Result:
    """An episode that failed counts as 0 in every figure."""

    governor: str
    scenario: str
    map_seed: int
    figures: dict[str, float] = field(default_factory=lambda: dict.fromkeys(FIGURES, 0))
    standings: list[float] = field(default_factory=list)  # at the end of each year that was played
    error: str = ""
    picture: bytes | str = b""  # of the final city: a PNG, or a text map without the `render` extra
    replay: Replay | None = None

    @classmethod
    def of(cls, job: Job, error: str = "") -> "Result":
        return cls(job.governor, job.province.name, map_seed(job.split, job.number), error=error)


def _picture(city: Any) -> bytes | str:
    try:
        from c3gym.render.renderer import png
    except MissingExtraError:
        return str(city.text_map())
    return png(city.render(size=PICTURE_SIZE))


def _play(job: Job) -> Result:
    result, governor = Result.of(job), load_governor(job.governor, job.number)
    arguments: dict[str, Any] = {"scenario": job.province, "disable_env_checker": True}
    if about := getattr(governor, "about", None):  # a model sees the city as it did in training
        arguments |= {"obs": about.obs, "days_per_step": about.config.get("env", {}).get("days_per_step")}
    env: Any = gymnasium.make(c3gym.ENV_IDS[job.task], **arguments | job.arguments)
    env = RecordReplay(env) if job.wants_replay else env
    days = env.unwrapped.batch.episodes["days"]
    for info in infos_of(env, governor, job.split, job.number):
        result.standings += [info["standing"]] * (int(days[0]) // DAYS_A_YEAR - len(result.standings))
    result.figures = {name: info[name] for name in FIGURES}
    result.picture = _picture(env.unwrapped.city) if job.wants_picture else b""
    result.replay = env.replay() if job.wants_replay else None
    return result


def run_job(job: Job) -> Result:
    """Whatever a strategy raises becomes the result's error."""
    try:
        return _play(job)
    except (Exception, SystemExit) as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        return Result.of(job, f"{type(error).__name__}: {error} ({place.filename}:{place.lineno})")


def run_jobs(jobs: Sequence[Job], workers: int) -> Iterator[Result]:
    """The results, in the order of the jobs."""
    if workers == 1:
        yield from map(run_job, jobs)
        return
    done = 0
    while done < len(jobs):
        pool = worker_pool(workers)
        try:
            for result in pool.map(run_job, jobs[done:]):
                done += 1
                yield result
        except BrokenProcessPool:  # some job killed its process; alone, this one shows whether it did
            yield _run_alone(jobs[done])
            done += 1
        finally:
            pool.shutdown(cancel_futures=True)


def _run_alone(job: Job) -> Result:
    with worker_pool(1) as pool:
        try:
            return pool.submit(run_job, job).result()
        except BrokenProcessPool:
            return Result.of(job, "its process died")
