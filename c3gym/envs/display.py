"""The render modes."""

from typing import Any

from c3gym.envs.batch import Batch

RENDER_FPS = 15


class Display:
    """Shows the cities of one batch."""

    def render(self, batch: Batch, i: int) -> Any:
        if batch.setup.render_mode == "ansi":
            city = batch.city(i)
            return f"{city.text_map()}\n\n{city.summary()}\n{'Score':<10}{batch.episodes[i].score:.2f}\n"
        return None

    def close(self) -> None:
        pass
