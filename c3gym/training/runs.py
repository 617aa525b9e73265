"""A run's folder, and the record of its progress from which it resumes."""

import json
import shutil
from itertools import count
from pathlib import Path

from pydantic import BaseModel

from c3gym.errors import FormatError
from c3gym.formats.files import read_text, write_atomically
from c3gym.formats.validation import validated
from c3gym.governors.models import MODEL_NAME
from c3gym.training.config import Config

RUNS = Path("runs")
RECORD_NAME = "run.json"
CHECKPOINT_NAME = "checkpoint.zip"
LOGS_NAME = "tensorboard"
OUR_FILES = (RECORD_NAME, CHECKPOINT_NAME, MODEL_NAME)


class Evaluation(BaseModel):
    steps: int
    seconds: float
    cpu_seconds: float
    score: float


class Run(BaseModel):
    config: Config
    earlier_steps: int = 0  # of the runs whose networks it started from
    steps: int = 0
    seconds: float = 0
    cpu_seconds: float = 0
    return_variance: float = 1  # by which rewards are scaled
    returns_seen: float = 0
    evaluations: list[Evaluation] = []

    @property
    def progress(self) -> float:
        """The share of its budget that is spent, of whichever budget ends first."""
        minutes, steps = self.config.minutes, self.config.steps
        return min(1, max(self.seconds / 60 / minutes if minutes else 0, self.steps / steps if steps else 0))

    @property
    def best_score(self) -> float | None:
        return max((evaluation.score for evaluation in self.evaluations), default=None)

    def save(self, folder: Path) -> None:
        write_atomically(folder / RECORD_NAME, self.model_dump_json(indent=1, exclude_none=True))


def read_run(folder: Path) -> Run:
    path = folder / RECORD_NAME
    if not path.is_file():
        raise ValueError(f"{folder} holds no run to go on from")
    try:
        return validated(Run, json.loads(read_text(path, 8 << 20)), path)
    except json.JSONDecodeError as error:
        raise FormatError(f"{path}: not valid JSON: {error}") from None


def holds_run(folder: Path) -> bool:
    return any((folder / name).exists() for name in OUR_FILES)


def choose_folder(wanted: Path | None, name: str, overwrite: bool) -> Path:
    """The folder asked for, unless a run would be lost; else a free one of runs/NAME, runs/NAME-2..."""
    if wanted is None:
        folders = (RUNS / (name if number == 1 else f"{name}-{number}") for number in count(1))
        return next(folder for folder in folders if overwrite or not folder.exists())
    if holds_run(wanted) and not overwrite:
        raise ValueError(f"{wanted} already holds a run; use --resume {wanted}, --overwrite or another --out")
    return wanted


def clear_folder(folder: Path) -> None:
    """Make a folder ready for a new run. Files that no run wrote stay."""
    folder.mkdir(parents=True, exist_ok=True)
    if holds_run(folder):
        shutil.rmtree(folder / LOGS_NAME, ignore_errors=True)
    for name in OUR_FILES:
        (folder / name).unlink(missing_ok=True)
