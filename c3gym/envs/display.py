"""The render modes."""

from typing import TYPE_CHECKING, Any

from c3gym.envs.actions.refusals import REASONS
from c3gym.envs.batch import Batch
from c3gym.envs.episode import Task
from c3gym.reports.reading import words

if TYPE_CHECKING:
    from c3gym.render.renderer import Renderer
    from c3gym.render.window import Window

RENDER_FPS = 15
CAPTION_STEPS = 2 * RENDER_FPS  # for how long an action stays on show while the agent waits


def last_action(batch: Batch, i: int) -> str | None:
    """Env i's latest action in words, or None if it waited."""
    action, names, episode = batch.actions[i].tolist(), batch.setup.action_names, batch.episodes[i]
    if batch.setup.task == Task.STEWARD:
        text = ", ".join(names[axis][n] for axis, n in zip(names, action, strict=True) if n)
    else:
        text = names[action[0]] + (f" at {tuple(action[1:])}" if action[1:] else "") if action[0] else ""
    if not text or not episode.steps:
        return None
    return words(text).capitalize() + (f" (refused: {REASONS[episode.refusal]})" if episode.refusal else "")


class Display:
    """Shows the cities of one batch. pygame is imported with the first picture."""

    def __init__(self) -> None:
        self._renderer: Renderer | None = None
        self._window: Window | None = None
        self._captions: dict[int, tuple[int, str]] = {}  # by env: the step, and the action

    def _caption(self, batch: Batch, i: int) -> str | None:
        now = int(batch.episodes[i].steps)
        if text := last_action(batch, i):
            self._captions[i] = now, text
        step, text = self._captions.get(i, (now, None))
        if not 0 <= now - step < CAPTION_STEPS:
            del self._captions[i]
            return None
        return text

    def render(self, batch: Batch, i: int) -> Any:
        mode = batch.setup.render_mode
        if mode is None or (self._window and not self._window.is_open):
            return None
        city, score = batch.city(i), float(batch.episodes[i].score)
        if mode == "ansi":
            return f"{city.text_map()}\n\n{city.summary()}\n{'Score':<10}{score:.2f}\n"
        from c3gym.render.renderer import Renderer
        from c3gym.render.window import Window

        self._renderer = self._renderer or Renderer(batch.setup.render_options)
        picture = self._renderer.draw(city.state, self._caption(batch, i), score)
        if mode == "rgb_array":
            return self._renderer.rgb()
        self._window = self._window or Window(f"c3gym: {batch.game}", picture.size, RENDER_FPS)
        self._window.show(picture)
        return None

    def close(self) -> None:
        if self._window:
            self._window.close()
        self._window = None
