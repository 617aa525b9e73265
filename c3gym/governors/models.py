"""The file of a trained policy: its weights as plain arrays and a description in JSON. It holds no pickle."""

import hashlib
import io
import json
import zipfile
import zlib
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from pydantic import BaseModel, Field

from c3gym.envs.actions import governor, steward
from c3gym.envs.actions.tools import COMMAND_NAMES
from c3gym.envs.episode import Task
from c3gym.envs.observations.grid import PLANE_NAMES
from c3gym.envs.setup import DEFAULTS, OBSERVATIONS
from c3gym.errors import FormatError
from c3gym.formats.files import read_bytes, write_atomically
from c3gym.formats.validation import one_of, validated

MODEL_NAME = "model.npz"
MAX_MODEL_BYTES = 256 << 20

TaskName = Annotated[str, one_of((task.name.lower() for task in Task), "task")]
ObsName = Annotated[str, one_of(OBSERVATIONS, "obs")]
Activation = Annotated[str, one_of(("tanh", "relu"), "activation")]


class Description(BaseModel):
    task: TaskName
    obs: ObsName
    activation: Activation
    layers: Annotated[int, Field(ge=0, le=16)]  # hidden ones
    temperature: Annotated[float, Field(ge=0, allow_inf_nan=False)]  # 0 always takes the likeliest action
    interface: str
    steps: int
    config: dict[str, Any]  # that trained it

    @property
    def layer_names(self) -> list[str]:
        """The policy's linear layers, as Stable-Baselines3 names them."""
        return [f"mlp_extractor.policy_net.{2 * layer}" for layer in range(self.layers)] + ["action_net"]


@dataclass(frozen=True)
class Model:
    about: Description
    weights: dict[str, np.ndarray]


def interface_of(task: str) -> str:
    """A hash of the names of a task's actions and observations, which a model must have been trained on."""
    kind = Task[task.upper()]
    actions = {
        Task.GOVERNOR: governor.ACTION_NAMES,
        Task.ARCHITECT: COMMAND_NAMES,
        Task.STEWARD: steward.AXES,
    }
    names = json.dumps([actions[kind], DEFAULTS[kind].vector.names, PLANE_NAMES])
    return hashlib.sha256(names.encode()).hexdigest()[:16]


def save_model(path: Path, model: Model) -> None:
    content = io.BytesIO()
    arrays: dict[str, Any] = {"about": np.array(model.about.model_dump_json()), **model.weights}
    np.savez_compressed(content, **arrays)
    write_atomically(path, content.getvalue())


def _read_arrays(content: bytes) -> dict[str, np.ndarray]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_MODEL_BYTES:
            raise ValueError(f"it unpacks to more than {MAX_MODEL_BYTES >> 20} MiB")
        if "about.npy" not in archive.namelist():
            raise ValueError(f"give the {MODEL_NAME} of a run, or the run's folder")
    with np.load(io.BytesIO(content), allow_pickle=False) as arrays:
        return {name: np.asarray(array) for name, array in arrays.items()}


def _fit_together(about: Description, weights: dict[str, np.ndarray]) -> bool:
    shapes = defaultdict(tuple, {name: array.shape for name, array in weights.items()})
    inputs = features = shapes["cues"][1:]
    for layer in about.layer_names:
        outputs = shapes[f"{layer}.bias"]
        if len(outputs) != 1 or len(inputs) != 1 or shapes[f"{layer}.weight"] != outputs + inputs:
            return False
        inputs = outputs
    entries = (len(DEFAULTS[Task[about.task.upper()]].vector.names),)
    scales = shapes["features_extractor.mean"], shapes["features_extractor.gain"]
    return shapes["cues"] == inputs + features and (about.obs != "vector" or {features, *scales} == {entries})


def load_model(path: Path) -> Model:
    path = path / MODEL_NAME if path.is_dir() else path
    content = read_bytes(path, MAX_MODEL_BYTES)
    try:
        weights = _read_arrays(content)
        described = json.loads(str(weights.pop("about")))
    except (ValueError, EOFError, MemoryError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        raise FormatError(f"{path}: not a model that `c3gym train` saved ({error})") from None
    about = validated(Description, described, path)
    if about.interface != interface_of(about.task):
        raise FormatError(f"{path}: it was trained on other actions or observations than this version has")
    for name, array in weights.items():
        if array.dtype != np.float32 or not np.isfinite(array).all():
            raise FormatError(f"{path}: the weights {name} are damaged")
    if not _fit_together(about, weights):
        raise FormatError(f"{path}: some weights are missing, or of the wrong shape")
    return Model(about, weights)
