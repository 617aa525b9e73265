"""One evaluation: what is compared, checked before anything runs, and where its results go."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import c3gym
from c3gym.envs.replays import SUFFIX
from c3gym.envs.setup import MAPS_A_SPLIT, Setup, whole_number
from c3gym.errors import lookup
from c3gym.evaluation.report import as_html
from c3gym.evaluation.statistics import OVERALL
from c3gym.evaluation.suite import Job, Result
from c3gym.evaluation.tables import Summary, as_csv, as_json
from c3gym.formats.files import write_atomically
from c3gym.governors.loading import STRATEGY, load_governor

MAX_EPISODES = 10_000
JSON_NAME, CSV_NAME, HTML_NAME, REPLAYS_NAME = "results.json", "episodes.csv", "report.html", "replays"


def _task(governors: Sequence[str], wanted: str | None) -> str:
    """The one asked for, or else that of the models. Strategies are left to fail in their own episodes."""
    found = {
        name: getattr(load_governor(name), "about", None)
        for name in governors
        if not STRATEGY.fullmatch(name)
    }
    trained = {name: about.task for name, about in found.items() if about}
    task = lookup(wanted or next(iter(trained.values()), "governor"), list(c3gym.ENV_IDS), "task")
    for name, own in trained.items():
        if own != task:
            raise ValueError(f"{name} was trained for {own.title()}, and cannot play {task.title()}")
    return task


class Study:
    """Every governor plays the first `episodes` maps of a split in every scenario."""

    def __init__(
        self,
        governors: Sequence[str],
        task: str | None = None,
        scenarios: Sequence[Any] = (),
        episodes: int = 50,
        split: str = "test",
        **arguments: Any,
    ) -> None:
        self.governors = list(dict.fromkeys(governors))
        self.task = _task(self.governors, task)
        self.episodes = whole_number("episodes", episodes, 1, MAX_EPISODES)
        self.arguments = {name: value for name, value in arguments.items() if value is not None}
        setups = [
            Setup.of(self.task, scenario=each, split=split, **self.arguments) for each in scenarios or [None]
        ]
        self.split, self.provinces = setups[0].split, [setup.provinces[0] for setup in setups]
        names = [province.name for province in self.provinces]
        if len({*names, OVERALL}) <= len(names):
            raise ValueError(
                f"the scenarios need different names, none of them {OVERALL!r}: {', '.join(names)}"
            )

    @property
    def settings(self) -> dict[str, Any]:
        return {
            "env": c3gym.ENV_IDS[self.task],
            "split": self.split,
            "episodes": self.episodes,
        } | self.arguments

    def jobs(self, pictures: bool = False, replays: bool = False) -> list[Job]:
        """Map by map, so that a process can use a Steward's town for several governors."""
        return [
            Job(governor, self.task, province, self.split, n, self.arguments, pictures and n == 0, replays)
            for province in self.provinces
            for n in range(self.episodes)
            for governor in self.governors
        ]

    def write(self, folder: Path, summary: Summary, results: Sequence[Result]) -> None:
        write_atomically(folder / JSON_NAME, as_json(self.settings, summary, results))
        write_atomically(folder / CSV_NAME, as_csv(results))
        scenarios = [province.name for province in self.provinces]
        for old in (folder / REPLAYS_NAME).glob(f"*{SUFFIX}"):
            old.unlink()
        for result in results:
            if result.replay:
                (folder / REPLAYS_NAME).mkdir(exist_ok=True)
                governor, scenario = (
                    _file_name(result.governor, self.governors),
                    _file_name(result.scenario, scenarios),
                )
                result.replay.save(
                    folder / REPLAYS_NAME / f"{governor}-{scenario}-{result.map_seed % MAPS_A_SPLIT}{SUFFIX}"
                )
        write_atomically(folder / HTML_NAME, as_html(self.settings, summary, results))


def _file_name(name: str, among: list[str]) -> str:
    """The name if it is safe as one; else what is safe of it, and its place in the list."""
    safe = re.sub(r"[^a-z0-9]+", "_", name.lower())[-60:].strip("_")
    return safe if safe == name else f"{safe}.{among.index(name) + 1}"


def prepare_folder(folder: Path, overwrite: bool) -> None:
    if not overwrite and any(
        (folder / name).exists() for name in (JSON_NAME, CSV_NAME, HTML_NAME, REPLAYS_NAME)
    ):
        raise ValueError(f"{folder} already holds results; use --overwrite or another --out")
    folder.mkdir(parents=True, exist_ok=True)
