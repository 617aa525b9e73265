"""Whole pictures: a view, an overlay and the panel."""

import io
from collections.abc import Mapping
from typing import Any

import numpy as np

from c3gym.render import panel
from c3gym.render.camera import Camera
from c3gym.render.isometric import BACKDROP, NO_MARKERS, NO_TINTS, Isometric
from c3gym.render.lettering import pygame, surface_of
from c3gym.render.options import Options
from c3gym.render.overlays import OVERLAYS
from c3gym.render.stamps import OPAQUE, unpack
from c3gym.render.top_down import top_down
from c3gym.sim.state.city import CityState


class Renderer:
    """Draws any number of cities, one after another, on the same surface."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self._canvas = np.empty(options.size[::-1], np.uint32)
        self.surface = surface_of(self._canvas)
        self._isometric = Isometric()

    def framing(self, c: CityState) -> Camera:
        return Camera.framing(c, self.options.size, self.options.frame == "map", self.options.zoom)

    def draw(
        self,
        c: CityState,
        action: str | None = None,
        score: float | None = None,
        camera: Camera | None = None,
        markers: np.ndarray = NO_MARKERS,
    ) -> pygame.Surface:
        overlay = self.options.overlay
        tints = OVERLAYS[overlay].tints(c) if overlay else NO_TINTS
        if self.options.view == "isometric":
            self._isometric.draw(self._canvas, c, camera or self.framing(c), tints, markers)
        else:
            self._draw_top_down(c, tints)
        if self.options.panel:
            panel.draw_figures(self.surface, c, score)
            panel.draw_news(self.surface, c, action)
            if overlay:
                panel.draw_key(self.surface, overlay)
        return self.surface

    def _draw_top_down(self, c: CityState, tints: np.ndarray) -> None:
        top = panel.bar_height(self.surface) + 1 if self.options.panel else 0
        room = pygame.Rect(0, top, self.surface.width, self.surface.height - top)
        scale = min(room.width // int(c.land.width), room.height // int(c.land.height))
        picture = surface_of(top_down(c, max(scale, 1), tints if len(tints) else None))
        if not scale:
            picture = pygame.transform.smoothscale(picture, picture.get_rect().fit(room).size)
        self._canvas.fill(OPAQUE | BACKDROP)
        self.surface.blit(picture, picture.get_rect(center=room.center))

    def rgb(self) -> np.ndarray:
        """A copy of the last picture, as bytes indexed [y, x, channel]."""
        frame = np.empty((*self._canvas.shape, 3), np.uint8)
        unpack(self._canvas.view(np.int32).reshape(-1), frame.reshape(-1))
        return frame


def picture(c: CityState, options: Mapping[str, Any]) -> np.ndarray:
    renderer = Renderer(Options.of(options))
    renderer.draw(c)
    return renderer.rgb()


def png(frame: np.ndarray) -> bytes:
    """The content of a PNG file."""
    file = io.BytesIO()
    pygame.image.save(
        pygame.image.frombuffer(frame.data, (frame.shape[1], frame.shape[0]), "RGB"), file, "png"
    )
    return file.getvalue()
