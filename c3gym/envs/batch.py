"""The memory of any number of envs, and the calls into their compiled step."""

import hashlib
import os
import pkgutil
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cache, cached_property, partial
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded

from c3gym.arguments import LARGEST
from c3gym.city import City
from c3gym.data.records import allocate
from c3gym.envs import snapshots
from c3gym.envs.actions.architect import fill_tile_mask
from c3gym.envs.desk import Desk, Status, Turn
from c3gym.envs.episode import Episode, Task
from c3gym.envs.setup import Setup, map_seed, whole_number
from c3gym.envs.snapshots import SAME_LUCK, Snapshot
from c3gym.envs.step import NO_ENV, Share, hand_in, play, play_shared
from c3gym.errors import lookup, unknown
from c3gym.scenarios import start_city
from c3gym.scenarios.plan import Origin
from c3gym.scenarios.start import start
from c3gym.sim.jit import bind
from c3gym.sim.memory import digest
from c3gym.sim.state.city import CityState
from c3gym.sim.state.limits import DAYS_A_YEAR

MAX_ENVS = 65_536
ENVS_A_THREAD = 8  # with fewer, waking a thread costs more than it saves
EVENT_SEEDS = 2**53  # so that they survive JSON and spreadsheets
NO_LIMIT = 2**62
NO_GRIDS = np.empty(0, np.uint8)
SEED_OPTIONS = ("map_seed", "event_seed")


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def checked_seeds(options: Mapping[str, Any] | None) -> dict[str, int]:
    """The seeds that reset options ask for."""
    for key in options or ():
        if key not in SEED_OPTIONS:
            raise ValueError(unknown(key, SEED_OPTIONS, "reset option"))
    given = {key: seed for key, seed in (options or {}).items() if seed is not None}
    return {key: whole_number(key, seed, 0, LARGEST) for key, seed in given.items()}


@cache
def _layout() -> str:
    return hashlib.sha256(f"{CityState.dtype}{Episode.dtype}".encode()).hexdigest()


class Batch:
    """Env i plays the scenario `i % len(setup.provinces)`. Each turn rewrites the arrays here."""

    def __init__(
        self, setup: Setup, size: int, threads: int | None = 1, step_limit: int | None = None
    ) -> None:
        self.setup, self.size = setup, whole_number("the number of envs", size, 1, MAX_ENVS)
        if len(setup.provinces) > size:
            raise ValueError(
                f"each env plays one scenario, so {len(setup.provinces)} need as many envs, not {size}"
            )
        if threads is None:
            threads = max(1, min(usable_cores(), size // ENVS_A_THREAD))
        self.threads = min(whole_number("threads", threads, 1, MAX_ENVS), size)
        limit = NO_LIMIT if step_limit is None else step_limit
        self.step_limit = whole_number("max_episode_steps", limit, 1, NO_LIMIT)
        self.grid_shape, self.axes = setup.grid_shape, np.array(setup.axes, np.int64)
        self.game = f"{setup.task.name.title()} on {self.grid_shape[2]}x{self.grid_shape[1]} tiles"
        self.axis_slices = [slice(*ends) for ends in pairwise(accumulate(setup.axes, initial=0))]
        self.started = np.zeros(size, bool)

        self.cities, self.episodes = allocate(CityState, size), allocate(Episode, size)
        self.desks = allocate(Desk, size)
        self.desks["step_limit"] = self.step_limit
        self.turns: np.ndarray = self.desks["turn"]
        self.actions: np.ndarray = self.desks["action"][:, : len(self.axes)]
        self.statuses: np.ndarray = self.desks["status"]
        self.columns = {name: self.statuses[name] for name in Status.hints}
        self.desk_bytes = np.asarray(self.desks).view(np.uint8).data
        self.vectors: np.ndarray = self.desks["vector"][:, : len(setup.vector.names)]
        self.masks: np.ndarray = self.desks["mask"][:, : self.axes.sum()]
        self.masks[:] = True
        self.grids = NO_GRIDS
        self._foundings: dict[int, Callable[[], None]] = {}  # by env
        self._pool: ThreadPoolExecutor | None = None
        self._pool_process = 0

    @cached_property
    def play(self) -> Any:
        return bind(play, self.cities, self.episodes, self.desks)

    @cached_property
    def _hand_in(self) -> Any:
        return bind(hand_in, self.desks, self.axes)

    @cached_property
    def _shares(self) -> tuple[Any, np.ndarray, Any]:
        """The threads' next envs, their first ones, and what each thread calls."""
        shares: Any = allocate(Share, self.threads)
        bounds = self.size * np.arange(self.threads + 1) // self.threads
        shares["end"] = bounds[1:]
        return (
            shares["next_env"][:, 0],
            bounds[:-1],
            bind(play_shared, self.cities, self.episodes, self.desks, shares),
        )

    @cached_property
    def _packing(self) -> list[Any]:
        return [
            bind(rule, self.cities, self.episodes)
            for rule in (snapshots.sizes, snapshots.pack, snapshots.unpack)
        ]

    def city(self, i: int) -> City:
        self._check_started(i)
        return City(self.cities[i])

    def start(self, i: int, generator: np.random.Generator, seeds: Mapping[str, int]) -> None:
        """Give an env a new city. Its episode begins with the next `run`, whose threads may found it."""
        setup = self.setup
        province = setup.provinces[i % len(setup.provinces)]
        # Both are drawn even if they are given, so that later episodes do not depend on that.
        number, luck = int(generator.integers(setup.maps)), int(generator.integers(EVENT_SEEDS))
        land, luck = seeds.get("map_seed", map_seed(setup.split, number)), seeds.get("event_seed", luck)
        if setup.town_builder and province.plan.origin != Origin.SAVE:
            town = pkgutil.resolve_name(setup.town_builder)(province, land, setup.head_start)
            self._packing[2](i, town.city, town.episode, luck)
        else:
            self.episodes["plan"]["tiles"][i] = 0
            found = partial(start_city, self.cities[i], province, land, luck)
            if self.threads == 1:
                found()
            else:
                self._foundings[i] = found
        total = sum(setup.weights.values())
        self.episodes["terms"][i] = (
            setup.task,
            setup.reward,
            setup.days_per_step,
            (setup.years or province.years) * DAYS_A_YEAR,
            province.target_population,
            tuple(weight / total for weight in setup.weights.values()),
            land,
            luck,
        )
        self.turns[i], self.started[i] = Turn.BEGIN, True

    def set_actions(self, actions: Any) -> None:
        """One action for each env. Raises, and changes nothing, unless all are in the space."""
        given = np.asarray(actions)
        fits = given.shape == self.actions.shape or (given.ndim == 1 and given.size == self.actions.size)
        if not fits or given.dtype.kind not in "iu":
            wanted = self.actions.shape if len(self.axes) > 1 else (self.size,)
            raise ValueError(
                f"actions must be integers of shape {wanted}, not {given.dtype} of shape {given.shape}"
            )
        refused = self._hand_in(given.astype(np.int64).ravel())
        if refused != NO_ENV:
            action = given.reshape(self.actions.shape)[refused].squeeze().tolist()
            raise ValueError(f"action {action} is outside {self.setup.action_space()}")

    def run(self) -> None:
        """Take every env's turn. Its next turn is then a step."""
        if self.setup.obs != "vector":
            self.grids = np.empty((self.size, *self.grid_shape), np.uint8)
        self._run(self.threads)

    def run_only(self, chosen: np.ndarray) -> None:
        """Take the turns of a boolean mask's envs. The others' results stay as they are."""
        self.turns[~chosen] = Turn.SKIP
        try:
            self._run(min(self.threads, int(chosen.sum())))
        finally:
            self.turns[~chosen] = Turn.STEP

    def _run(self, threads: int) -> None:
        if self._foundings:
            self._found_cities()
        grids = self.grids.reshape(-1)
        if threads == 1:
            self.play(grids)
            return
        next_envs, first_envs, take_turns = self._shares
        next_envs[:] = first_envs
        self._together(threads, partial(take_turns, grids))

    def _found_cities(self) -> None:
        bind(start)  # so that only one thread loads it
        waiting = iter(list(self._foundings.values()))
        self._together(min(self.threads, len(self._foundings)), lambda _: [found() for found in waiting])
        self._foundings.clear()

    def _together(self, threads: int, work: Callable[[int], Any]) -> None:
        """Call `work` with each thread's number. The caller's is 0."""
        if not self._pool or self._pool_process != os.getpid():  # threads do not survive a fork
            self._pool, self._pool_process = ThreadPoolExecutor(self.threads - 1, "c3gym"), os.getpid()
        running = [self._pool.submit(work, thread) for thread in range(1, threads)]
        try:
            work(0)
        finally:
            for thread in running:
                thread.result()

    def observations(self, lasting: bool = True) -> Any:
        """Those of the last `run`. The batch never changes them again, if they are `lasting`."""
        if self.setup.obs == "grid":
            return self.grids
        vectors = self.vectors.copy() if lasting else self.vectors
        return vectors if self.setup.obs == "vector" else {"grid": self.grids, "vector": vectors}

    def _check_started(self, i: int) -> None:
        if not self.started[i]:
            raise ResetNeeded("call reset() first")

    def snapshot(self, i: int) -> Snapshot:
        self._check_started(i)
        sizes, pack, _ = self._packing
        city_bytes, episode_bytes = sizes(i)
        city, episode = np.empty(city_bytes, np.uint8), np.empty(episode_bytes, np.uint8)
        pack(i, city, episode)
        return Snapshot(self.game, _layout(), city, episode)

    def restore(self, snapshot: Snapshot, i: int, event_seed: int | None) -> None:
        """The next `run` shows it."""
        if not isinstance(snapshot, Snapshot):
            raise TypeError(f"restore() takes what snapshot() gave, not a {type(snapshot).__name__}")
        if snapshot.layout != _layout():
            raise ValueError("the snapshot was taken by another version of c3gym")
        if snapshot.game != self.game:
            raise ValueError(f"the snapshot is of {snapshot.game}, but this env is {self.game}")
        seed = SAME_LUCK if event_seed is None else whole_number("event_seed", event_seed, 0, LARGEST)
        self._foundings.pop(i, None)
        self._packing[2](i, snapshot.city, snapshot.episode, seed)
        self.turns[i], self.started[i] = Turn.SHOW, True

    def digest(self, i: int) -> str:
        """A hash of the city, the clock, the pending levers and the mark."""
        self._check_started(i)
        e = self.episodes[i]
        episode = [int(number) for number in (e.days, e.succeeded, e.defeated, e.mark, *e.chosen)]
        return hashlib.sha256(f"{digest(self.cities[i])}{episode}".encode()).hexdigest()[:32]

    def tile_masks(self, commands: Iterable[int | str]) -> np.ndarray:
        """For each env, where its command would succeed, indexed [env, y, x]."""
        if self.setup.task != Task.ARCHITECT:
            raise TypeError("only Architect has tile masks")
        names = self.setup.action_names
        masks = np.empty((self.size, *self.grid_shape[1:]), bool)
        for i, (command, mask) in enumerate(zip(commands, masks.reshape(self.size, -1), strict=True)):
            self._check_started(i)
            number = names.index(lookup(command, names, "command")) if isinstance(command, str) else command
            self._tile_mask(i, whole_number("a command", number, 0, len(names) - 1), mask)
        return masks

    @cached_property
    def _tile_mask(self) -> Any:
        return bind(fill_tile_mask, self.cities, self.episodes)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown()
            self._pool = None

    def __getstate__(self) -> tuple[Any, ...]:
        held = {int(i): self.snapshot(int(i)) for i in np.flatnonzero(self.started)}
        return (self.setup, self.size, self.threads, self.step_limit), held

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        Batch.__init__(self, *state[0])
        for i, snapshot in state[1].items():
            self.restore(snapshot, i, None)
        if state[1]:
            self.run()
