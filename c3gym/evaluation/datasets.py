"""Turns replays into a Minari dataset for offline learning."""

import shutil
import warnings
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from c3gym.envs.replays import SUFFIX, Replay
from c3gym.errors import MissingExtraError

try:
    import h5py  # noqa: F401 - Minari stores with it, but imports it late
    import minari
    from minari.data_collector import EpisodeBuffer
    from minari.dataset.minari_dataset import parse_dataset_id
    from minari.storage import get_dataset_path
except ImportError as error:
    raise MissingExtraError("datasets need Minari: pip install 'c3gym[minari]'") from error


def read_replays(paths: Iterable[Path]) -> list[Replay]:
    """Replays of one env with the same arguments, from files and from folders of them."""
    files = [
        file for path in paths for file in (sorted(path.glob(f"*{SUFFIX}")) if path.is_dir() else [path])
    ]
    replays = [Replay.load(file) for file in files]
    if not replays:
        raise ValueError(
            f"no {SUFFIX} file was found; `c3gym eval --out DIR --replays` puts some in DIR/replays"
        )
    for file, replay in zip(files, replays, strict=True):
        if not replay.actions:
            raise ValueError(f"{file} holds no steps of an env; a game from `c3gym play` cannot be exported")
        if (replay.env, replay.arguments) != (replays[0].env, replays[0].arguments):
            raise ValueError(
                f"a dataset has one task, scenario and settings, but {file} and {files[0]} differ"
            )
    return replays


def _stacked(items: Sequence[Any]) -> Any:
    if isinstance(items[0], dict):
        return {key: np.array([item[key] for item in items]) for key in items[0]}
    return np.array(items)


def _episode(replay: Replay, obs: str | None) -> EpisodeBuffer:
    observations, infos, rewards, endings = [], [], [], []
    for env in replay.rerun(obs=obs):
        status = env.batch.statuses[0]
        rewards.append(float(status["reward"]))
        endings.append(bool(status["terminated"]))
        observation, info = env.observe()
        del info["refusal"]
        observations.append(observation)
        infos.append(info | {"action_mask": env.action_masks()})
    return EpisodeBuffer(
        options={"map_seed": replay.map_seed, "event_seed": replay.event_seed},
        observations=_stacked(observations),
        actions=np.array(replay.actions),
        rewards=rewards[1:],
        terminations=endings[1:],
        truncations=[False] * (replay.steps - 1) + [not endings[-1]],
        infos=_stacked(infos),
    )


def write_dataset(name: str, replays: Sequence[Replay], obs: str | None = None) -> Iterator[Any]:
    """Give the dataset after each episode. If one fails, or the caller stops early, none is left."""
    parse_dataset_id(name)
    env = replays[0].make_env(obs=obs)
    folder = get_dataset_path(name)
    if folder.exists():
        raise ValueError(f"the dataset {name} exists; choose another name, or run `minari delete {name}`")
    try:
        with warnings.catch_warnings(action="ignore", category=UserWarning):  # that it names no author
            dataset = minari.create_dataset_from_buffers(name, [], env, jpeg_encoding=False)
        for replay in replays:
            dataset.update_dataset_from_buffer([_episode(replay, obs)])
            yield dataset
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
