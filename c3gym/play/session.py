"""One sitting: the game, who governs it, its pace, and the files that it leaves."""

import re
import tempfile
import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

import gymnasium

from c3gym import ENV_IDS
from c3gym.envs.display import last_action
from c3gym.envs.game import Game, Order
from c3gym.envs.replays import Replay
from c3gym.governors.loading import attach, load_governor
from c3gym.scenarios import load_scenario
from c3gym.scenarios.plan import Origin
from c3gym.sim.commands.bounds import explain
from c3gym.sim.commands.codes import Command
from c3gym.sim.state.limits import TICKS_A_DAY

SPEEDS = (0.5, 1, 2, 8, 32)  # days a second
LONGEST_FRAME = 0.25  # seconds; after a stall the game does not race to catch up
AUTOSAVE_SECONDS = 60
NOTICE_SECONDS = 6


def unused(path: Path) -> Path:
    """`path`, or the first numbered name beside it that is free."""
    names: Iterator[Path] = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    return next(name for name in names if not name.exists())


def _training_of(governor: Any) -> tuple[str, dict[str, Any]]:
    """The task and the env's arguments that a model was trained with. All others play Governor."""
    about = getattr(governor, "about", None)
    if about is None:
        return "governor", {}
    settings = about.config.get("env")
    days = settings.get("days_per_step") if isinstance(settings, dict) else None
    return about.task, {"obs": about.obs, "days_per_step": days}


class Session:
    """No save ever replaces a file, but for the sitting's own autosave."""

    def __init__(
        self,
        scenario: Any,
        saves: Path,
        *,
        seed: int = 0,
        agent: str | None = None,
        record: Path | None = None,
        **arguments: Any,
    ) -> None:
        self.saves, self.seed, self.agent = saves.expanduser(), seed, agent
        self.record = record.expanduser() if record else None
        self._arguments = arguments
        self.speed, self.paused = 1, False
        self.farewell: list[str] = []  # what to print once the window has closed
        self._notice = "", 0.0
        self._begin(*self._prepare(scenario))
        self.saves.mkdir(parents=True, exist_ok=True)
        for folder in (self.saves, *([self.record.parent] if self.record else [])):
            try:
                tempfile.TemporaryFile(dir=folder).close()
            except OSError as error:
                raise OSError(f"cannot write in {folder}: {error.strerror}") from None

    def _prepare(self, scenario: Any) -> tuple[Game, Any]:
        """All that can fail about starting a game."""
        province = load_scenario(scenario)
        governor: Any = load_governor(self.agent, self.seed) if self.agent else None
        task, arguments = _training_of(governor)
        env: Any = gymnasium.make(ENV_IDS[task], scenario=province, **arguments, **self._arguments).unwrapped
        luck = int(province.template.seed) if province.plan.origin == Origin.SAVE else self.seed
        env.reset(options={"map_seed": self.seed, "event_seed": luck})
        attach(governor, env)
        return Game(env), governor

    def _begin(self, game: Game, governor: Any) -> None:
        self.game, self._governor = game, governor
        self.province = game.env.batch.setup.provinces[0]
        self.watching = governor is not None
        self._owed = 0.0  # ticks
        self._saved = game.city.digest()
        self._autosave: Path | None = None
        self._autosave_due = time.monotonic() + AUTOSAVE_SECONDS

    @property
    def notice(self) -> str | None:
        text, until = self._notice
        return text if time.monotonic() < until else None

    def tell(self, text: str) -> None:
        self._notice = text, time.monotonic() + NOTICE_SECONDS

    @property
    def verdict(self) -> str:
        e = self.game.episode
        years = f"{self.game.env.batch.setup.years or self.province.years} years"
        if e.defeated:
            return f"The province is lost. Score {e.score:.2f}"
        return f"Score {e.score:.2f} after {years}" if self.game.is_over else f"Score so far {e.score:.2f}"

    def order(self, order: Order) -> bool:
        """The person's first order takes the city from an agent."""
        refusal = self.game.order(order)
        if refusal:
            self.tell(f"Refused: {explain(order.command, refusal)}")
        elif self.watching:
            self.watching = False
            self.tell("You govern now. T hands the city back")
        return not refusal

    def change_hands(self) -> None:
        if self.watching:
            self.order(Order(Command.WAIT))
        elif self.agent and not self.game.is_over:
            self.watching = True
            self.tell("The agent governs now")

    def pass_time(self, seconds: float) -> None:
        if not self.paused:
            self._owed += min(seconds, LONGEST_FRAME) * SPEEDS[self.speed] * TICKS_A_DAY
        while self._owed >= 1 and not self.paused:
            self._owed -= self._run(int(self._owed))
        if time.monotonic() >= self._autosave_due:
            self._autosave_due = time.monotonic() + AUTOSAVE_SECONDS
            try:
                self.autosave()
            except OSError as error:
                self.tell(f"The autosave failed: {error}")

    def _run(self, most: int) -> int:
        """Run to the end of the day at most, and say for how many ticks."""
        game, was_over = self.game, self.game.is_over
        if self.watching and not game.ticks_to_step:
            game.act(self._governor(*game.env.observe()))
            if action := last_action(game.env.batch, 0):
                self.tell(action)
        ticks = min(most, TICKS_A_DAY - int(game.city.state.clock.tick))
        game.run(ticks)
        if game.is_over and not was_over:
            self.paused, self.watching, self._owed = True, False, ticks
            self.tell(f"{self.verdict}. Space plays on, unscored")
        return ticks

    def _new_path(self, folder: Path, ending: str) -> Path:
        undated = re.sub(r"_\d{4}-\d\d-\d\d_.*", "", self.province.name)  # a loaded save's name has a date
        name = re.sub(r"[^\w-]+", "-", undated)[:60].strip("-") or "city"
        return unused(folder / f"{name}_{time.strftime('%Y-%m-%d_%H%M')}{ending}.c3city")

    def _write(self, path: Path) -> Path:
        self.game.city.save(path)
        self._saved = self.game.city.digest()
        return path

    def save(self) -> Path:
        return self._write(self._new_path(self.saves, ""))

    def autosave(self) -> None:
        """Does nothing if the city is as it was last saved."""
        if self.game.city.digest() != self._saved:
            self._autosave = self._write(self._autosave or self._new_path(self.saves, "_auto"))

    def load(self, path: Path) -> None:
        """Put the present city away and open another. A bad file changes nothing."""
        game, governor = self._prepare(path)
        self.close()
        self._begin(game, governor)
        self.paused = True

    def close(self) -> None:
        """Save the city, elsewhere if the folder has gone bad, and write the recording."""
        try:
            self.autosave()
        except OSError as error:
            self.farewell.append(f"Could not save in {self.saves}: {error}")
            self._autosave = self._write(self._new_path(Path(tempfile.gettempdir()), "_auto"))
        self.farewell.append(f"{self.verdict}.")
        if self._autosave:
            self.farewell.append(f"The city was last autosaved as {self._autosave}")
        if self.record and (self.game.ticks or self.game.moves):
            path = unused(self.record)
            Replay.of_game(self.game).save(path)
            self.farewell.append(f"The replay is {path}")
