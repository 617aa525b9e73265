"""The city on the screen: the camera, the tool in hand, and the minimap."""

import math
from dataclasses import replace

import numpy as np

from c3gym.play.session import Session
from c3gym.play.tools import Tool
from c3gym.render.camera import ZOOMS, Camera
from c3gym.render.isometric import NO_MARKERS
from c3gym.render.lettering import ALARM, BOARD, GILT, INK, label, pygame, surface_of
from c3gym.render.options import Options
from c3gym.render.panel import bar_height
from c3gym.render.renderer import Renderer
from c3gym.render.top_down import top_down
from c3gym.reports.reading import Point
from c3gym.sim.commands.codes import Command
from c3gym.sim.state.city import CityState

Pixel = tuple[int, int]
WIDEST_START = 24  # a game starts no farther out than this zoom
TYPE_SIZE = 14


class MapView:
    def __init__(self, session: Session, size: tuple[int, int]) -> None:
        self.session, self.renderer = session, Renderer(Options(size))
        self.tool: Tool | None = None
        self.drag_start: Point | None = None
        self.camera = self._opening_view()

    @property
    def c(self) -> CityState:
        return self.session.game.city.state

    @property
    def size(self) -> tuple[int, int]:
        return self.renderer.options.size

    @property
    def overlay(self) -> str | None:
        return self.renderer.options.overlay

    def _opening_view(self) -> Camera:
        camera = self.renderer.framing(self.c)
        return camera._replace(tile=max(camera.tile, WIDEST_START))

    def reset(self) -> None:
        self.camera = self._opening_view()
        self.take(None)

    def resize(self, size: tuple[int, int]) -> None:
        self.renderer = Renderer(replace(self.renderer.options, size=size))

    def show_overlay(self, name: str | None) -> None:
        self.renderer.options = replace(self.renderer.options, overlay=name)

    def look_at(self, x: float, y: float) -> None:
        width, height = float(self.c.land.width), float(self.c.land.height)
        self.camera = Camera(min(max(x, 0), width), min(max(y, 0), height), self.camera.tile)

    def pan(self, right: float, down: float) -> None:
        """By so many pixels."""
        x, y, tile = self.camera
        self.look_at(x + (2 * down + right) / tile, y + (2 * down - right) / tile)

    def zoom(self, steps: int, pixel: Pixel | None = None) -> None:
        """What lies under `pixel` stays there."""
        pixel = pixel or (self.size[0] // 2, self.size[1] // 2)
        place = self.camera.to_map(self.size, pixel)
        tile = ZOOMS[min(max(ZOOMS.index(self.camera.tile) + steps, 0), len(ZOOMS) - 1)]
        self.camera = Camera(*place, tile)
        self.pan(self.size[0] / 2 - pixel[0], self.size[1] / 2 - pixel[1])

    def tile_under(self, pixel: Pixel) -> Point | None:
        x, y = map(math.floor, self.camera.to_map(self.size, pixel))
        on_map = 0 <= x < self.c.land.width and 0 <= y < self.c.land.height
        return (x, y) if on_map and pixel[1] > bar_height(self.renderer.surface) else None

    def take(self, tool: Tool | None) -> None:
        self.tool, self.drag_start = tool, None

    def _anchor(self, tool: Tool, pixel: Pixel) -> Point:
        return tool.anchor(self.c, self.camera.to_map(self.size, pixel))

    def press(self, pixel: Pixel) -> None:
        if self.tool and self.tile_under(pixel):
            self.drag_start = self._anchor(self.tool, pixel)

    def release(self, pixel: Pixel) -> None:
        if self.tool and self.drag_start:
            done = self.session.order(
                self.tool.order(self.c, self.drag_start, self._anchor(self.tool, pixel))
            )
            self.take(None if done and self.tool.command == Command.MOVE_LEGION else self.tool)

    def draw(self, screen: pygame.Surface, pointer: Pixel | None) -> None:
        """`pointer` is None unless the mouse is over the city."""
        session, ghost = self.session, None
        if self.tool and pointer and (self.drag_start or self.tile_under(pointer)):
            end = self._anchor(self.tool, pointer)
            ghost = self.tool.ghost(self.c, self.drag_start or end, end)
        score, shown = float(session.game.episode.score), ghost.markers if ghost else NO_MARKERS
        picture = self.renderer.draw(self.c, session.notice, score, self.camera, shown)
        if ghost and pointer:
            tip = label(ghost.text, TYPE_SIZE, INK if ghost.allowed else ALARM)
            picture.blit(
                tip, tip.get_rect(topleft=(pointer[0] + 18, pointer[1] + 24)).clamp(picture.get_rect())
            )
        state = [session.verdict] * session.game.is_over + ["Paused"] * session.paused
        if state := state + ["The agent governs. T takes over"] * session.watching:
            sign = label("  |  ".join(state), TYPE_SIZE, GILT)
            picture.blit(sign, sign.get_rect(midtop=(picture.width // 2, bar_height(picture) + 8)))
        screen.blit(picture)

    def _minimap_scale(self, rect: pygame.Rect) -> float:
        """Pixels across for a step along x."""
        return min(rect.width, 2 * rect.height) / int(self.c.land.width + self.c.land.height)

    def _on_minimap(self, rect: pygame.Rect, x: float, y: float) -> tuple[float, float]:
        x, y, scale = x - self.c.land.width / 2, y - self.c.land.height / 2, self._minimap_scale(rect)
        return rect.centerx + (x - y) * scale, rect.centery + (x + y) * scale / 2

    def _from_minimap(self, rect: pygame.Rect, x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        across, down = (
            (x - rect.centerx) / self._minimap_scale(rect),
            2 * (y - rect.centery) / self._minimap_scale(rect),
        )
        return (down + across + int(self.c.land.width)) / 2, (down - across + int(self.c.land.height)) / 2

    def jump(self, rect: pygame.Rect, pixel: Pixel) -> None:
        """Look at a point of the minimap."""
        self.look_at(*map(float, self._from_minimap(rect, np.array(pixel[0]), np.array(pixel[1]))))

    def draw_minimap(self, screen: pygame.Surface, rect: pygame.Rect) -> None:
        rows, columns = np.ogrid[rect.top : rect.bottom, rect.left : rect.right]
        colours = np.pad(top_down(self.c), 1, constant_values=int(pygame.Color(255, *BOARD)))
        x, y = (part + 1 for part in self._from_minimap(rect, columns, rows))
        x, y = x.astype(int).clip(0, colours.shape[1] - 1), y.astype(int).clip(0, len(colours) - 1)
        screen.blit(surface_of(colours[y, x]), rect)
        left, top = self._on_minimap(rect, *self.camera.to_map(self.size, (0, 0)))
        right, bottom = self._on_minimap(rect, *self.camera.to_map(self.size, self.size))
        pygame.draw.rect(screen, INK, rect.clip(left, top, right - left, bottom - top), 1)
