"""Plays an evaluation's episodes on a Ray cluster."""

import hashlib
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import c3gym
from c3gym.errors import MissingExtraError
from c3gym.evaluation.suite import Job, Result, run_job
from c3gym.governors.loading import BASELINES, STRATEGY
from c3gym.governors.models import MODEL_NAME

try:
    import ray
except ImportError as error:
    raise MissingExtraError("--ray needs Ray: pip install 'c3gym[ray]'") from error

SHIPPED = (".py", ".csv", ".toml", ".npz")


@cache
def _fingerprint() -> str:
    """A hash of this copy of the package."""
    files = sorted(file for file in Path(c3gym.__file__).parent.rglob("*") if file.suffix in SHIPPED)
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


def _run_on_node(job: Job, fingerprint: str) -> Result:
    if fingerprint != _fingerprint():
        return Result.of(job, f"a node has another version of c3gym, in {Path(c3gym.__file__).parent}")
    return run_job(job)


def _pack(governor: str, folder: Path) -> str:
    """Copy what the nodes need to load a governor into a folder, and return its name there."""
    if governor in BASELINES:
        return governor
    if STRATEGY.fullmatch(governor):
        for module in Path().glob("*.py"):
            shutil.copyfile(module, folder / module.name)
        package = governor.partition(":")[0].partition(".")[0]
        if package != c3gym.__name__ and Path(package).is_dir():
            shutil.copytree(package, folder / package, dirs_exist_ok=True)
        return governor
    model, name = Path(governor).expanduser(), f"{len(list(folder.iterdir()))}-{MODEL_NAME}"
    shutil.copyfile(model / MODEL_NAME if model.is_dir() else model, folder / name)
    return name


def run_jobs_on_ray(jobs: Sequence[Job], address: str) -> Iterator[Result]:
    """The results, in the order of the jobs."""
    with TemporaryDirectory() as folder:
        packed = {name: _pack(name, Path(folder)) for name in dict.fromkeys(job.governor for job in jobs)}
        luggage = {"working_dir": folder} if any(Path(folder).iterdir()) else None
        with ray.init(address, runtime_env=luggage, logging_level="error"):
            task = ray.remote(max_retries=1)(_run_on_node)  # a node may go down through no fault of the job
            running = [
                task.remote(replace(job, governor=packed[job.governor]), _fingerprint()) for job in jobs
            ]
            for job, result in zip(jobs, running, strict=True):
                try:
                    yield replace(ray.get(result), governor=job.governor)
                except ray.exceptions.WorkerCrashedError:
                    yield Result.of(job, "its process died")
                except ray.exceptions.RayError as error:
                    cause = str(error).strip().splitlines()[-1]
                    raise OSError(f"the cluster cannot play; is c3gym on every node? {cause}") from error
