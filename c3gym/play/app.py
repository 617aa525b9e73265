"""The game's window: its loop, mouse and keys."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import pygame_gui
from pygame_gui.windows import UIFileDialog

from c3gym.data.building_types import BuildingType
from c3gym.envs.game import Order
from c3gym.formats.cities import CITY_SUFFIXES
from c3gym.play import sidebar
from c3gym.play.advisors import ADVISORS, Advisor
from c3gym.play.inspector import inspect
from c3gym.play.map_view import MapView, Pixel
from c3gym.play.session import SPEEDS, Session
from c3gym.play.sheet import Deed, Heading, Row, Sheet
from c3gym.play.theme import THEME
from c3gym.play.tools import Tool
from c3gym.render.lettering import pygame
from c3gym.sim.commands.codes import Command, Passage

FPS = 60
SMALLEST_WINDOW = (1024, 640)
WIDE_SHEET, NARROW_SHEET = (700, 560), (500, 560)
REFRESH_SECONDS = 0.5
PAN_SPEED = 900  # pixels a second
CLICK_SLACK = 4  # pixels that a right click may slip without becoming a pan
PAN_KEYS = {
    (pygame.K_LEFT, pygame.K_a): (-1, 0),
    (pygame.K_RIGHT, pygame.K_d): (1, 0),
    (pygame.K_UP, pygame.K_w): (0, -1),
    (pygame.K_DOWN, pygame.K_s): (0, 1),
}
TOOL_KEYS = {
    pygame.K_r: Tool(Command.BUILD, BuildingType.ROAD),
    pygame.K_h: Tool(Command.BUILD, BuildingType.SMALL_TENT),
    pygame.K_x: Tool(Command.CLEAR),
}
HELP = {
    "Click": "Use the tool, or with none inspect a tile",
    "Drag": "Roads, housing, clearing, two reservoirs",
    "Right click, Esc": "Drop the tool; close the sheet",
    "Right drag, arrows, W A S D": "Pan",
    "Wheel, + and -": "Zoom",
    "Space; 1 to 5": "Pause; set the speed",
    "R, H, X": "Road, housing, clear",
    "G": "Turn a gatehouse or an arch",
    "O, Shift+O": "Next and previous overlay",
    "F1; F2 to F11": "This help; the advisors",
    "T": "Take over from the agent, or hand back",
    "Ctrl+S, Ctrl+O, Ctrl+Q": "Save, load, quit (which also saves)",
}


def _help(_: Session) -> Iterator[Row]:
    yield Heading("To start")
    yield (
        "Lay a road that joins the one from the red flag, and housing within two tiles of it. Add a well,"
        " a prefecture and an engineer's post, then wheat farms on yellow meadow, a granary and a market."
        " Click a house to see what it lacks."
    )
    yield Heading("Mouse and keys")
    yield from ((what, keys) for keys, what in HELP.items())


class App:
    def __init__(self, session: Session, size: tuple[int, int]) -> None:
        pygame.display.init()
        pygame.font.init()
        if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
            raise OSError("there is no display to open a window on")
        self.session, self.running = session, True
        self.screen = pygame.display.set_mode(self._at_least(size), pygame.RESIZABLE)
        pygame.display.set_caption("c3gym")
        self.ui = pygame_gui.UIManager(self.screen.size, THEME, enable_live_theme_updates=False)
        self.view = MapView(session, (self.screen.width - sidebar.WIDTH, self.screen.height))
        self.sidebar = sidebar.Sidebar(self.ui, self.screen.size, self)
        self.sheet: Sheet | None = None
        self.dialog: UIFileDialog | None = None
        self._stale = 0.0  # seconds since the sheet was refreshed
        self._grip: Pixel | None = None  # where a drag of the map began
        self._keys = self._bind_keys()

    @staticmethod
    def _at_least(size: tuple[int, int]) -> tuple[int, int]:
        return max(size[0], SMALLEST_WINDOW[0]), max(size[1], SMALLEST_WINDOW[1])

    def _bind_keys(self) -> dict[tuple[int, int], Callable[[], None]]:
        """By modifier and key."""
        plain: dict[int, Callable[[], None]] = {
            pygame.K_SPACE: self.toggle_pause,
            pygame.K_ESCAPE: self.cancel,
            pygame.K_t: self.session.change_hands,
            pygame.K_g: self.turn_tool,
            pygame.K_o: lambda: self.sidebar.next_overlay(1),
            pygame.K_F1: self.show_help,
            **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), partial(self.view.zoom, 1)),
            **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), partial(self.view.zoom, -1)),
            **{key: partial(self.view.take, tool) for key, tool in TOOL_KEYS.items()},
            **{pygame.K_1 + speed: partial(self.set_speed, speed) for speed in range(len(SPEEDS))},
            **{pygame.K_F2 + index: partial(self.consult, name) for index, name in enumerate(ADVISORS)},
        }
        return {
            **{(modifier, key): deed for key, deed in plain.items() for modifier in (0, pygame.KMOD_SHIFT)},
            (pygame.KMOD_SHIFT, pygame.K_o): lambda: self.sidebar.next_overlay(-1),
            (pygame.KMOD_CTRL, pygame.K_s): self.save,
            (pygame.KMOD_CTRL, pygame.K_o): self.choose_save,
            (pygame.KMOD_CTRL, pygame.K_q): self.quit,
        }

    def run(self) -> None:
        """Play until the window closes. However that comes about, the city is saved."""
        clock = pygame.Clock()
        try:
            while self.running:
                self.frame(clock.tick(FPS) / 1000)
        finally:
            self.session.close()
            pygame.display.quit()

    def frame(self, seconds: float) -> None:
        for event in pygame.event.get():
            self._handle(event)
        if not self._is_choosing:
            self._pan_by_keys(seconds)
            self.session.pass_time(seconds)
        self._stale += seconds
        if self.sheet and self.sheet.alive() and self._stale >= REFRESH_SECONDS:
            self._stale = 0
            self.sheet.refresh()
        self.sidebar.update()
        self.ui.update(seconds)
        pointer = pygame.mouse.get_pos()
        self.view.draw(self.screen, pointer if self.view.drag_start or self._is_on_city(pointer) else None)
        self.ui.draw_ui(self.screen)
        self.view.draw_minimap(self.screen, self.sidebar.minimap)
        pygame.display.flip()

    # What buttons and keys do.

    def quit(self) -> None:
        self.running = False

    def toggle_pause(self) -> None:
        self.session.paused = not self.session.paused

    def set_speed(self, speed: int) -> None:
        self.session.speed, self.session.paused = speed, False

    def turn_tool(self) -> None:
        if self.view.tool:
            self.view.take(self.view.tool._replace(passage=Passage(1 - self.view.tool.passage)))

    def cancel(self) -> None:
        if self.view.tool:
            self.view.take(None)
        elif self.sheet:
            self.sheet.kill()

    def consult(self, advisor: str) -> None:
        self._open_sheet(advisor, ADVISORS[advisor], WIDE_SHEET)

    def show_help(self) -> None:
        self._open_sheet("Help", _help, WIDE_SHEET)

    def save(self) -> None:
        try:
            path = self.session.save()
        except OSError as error:
            self.session.tell(f"Could not save: {error}")
        else:
            self.session.tell(f"Saved {path.name}")
            self.session.farewell.append(f"Saved {path}")

    def choose_save(self) -> None:
        if not self._is_choosing:
            rect = pygame.Rect((20, 60), WIDE_SHEET)
            suffixes, folder = {*CITY_SUFFIXES, ".toml"}, f"{self.session.saves}{os.sep}"
            self.dialog = UIFileDialog(
                rect, self.ui, "Load", suffixes, folder, allow_existing_files_only=True
            )
            self.dialog.set_blocking(True)
            self.dialog.delete_button.hide()

    def _load(self, path: Path) -> None:
        try:
            self.session.load(path)
        except (ValueError, OSError) as error:
            self.session.tell(f"Could not load {error}".replace(f"{path.parent}{os.sep}", ""))
        else:
            self.session.tell(f"Loaded {path.name}")
            self.view.reset()
            self._lay_out()

    def _open_sheet(self, title: str, advisor: Advisor, size: tuple[int, int]) -> None:
        if self.sheet:
            self.sheet.kill()
        rect = pygame.Rect((12, 60), size)
        self.sheet = Sheet(self.ui, rect, title, partial(advisor, self.session), self._do)

    def _do(self, deed: Deed) -> None:
        if isinstance(deed, Order):
            self.session.order(deed)
            return
        if isinstance(deed, Tool):
            self.view.take(deed)
        else:
            self.view.look_at(*deed)
        if self.sheet:
            self.sheet.kill()

    def _lay_out(self) -> None:
        size = self._at_least(self.screen.size)
        self.ui.set_window_resolution(size)
        self.view.resize((size[0] - sidebar.WIDTH, size[1]))
        if self.sheet:
            self.sheet.kill()
        self.sidebar.panel.kill()
        self.sidebar = sidebar.Sidebar(self.ui, size, self)

    # Events.

    @property
    def _is_choosing(self) -> bool:
        return self.dialog is not None and self.dialog.alive()

    def _is_on_city(self, pixel: Pixel) -> bool:
        covered = self.sheet is not None and self.sheet.alive() and self.sheet.rect.collidepoint(pixel)
        return pixel[0] < self.view.size[0] and not covered and not self._is_choosing

    def _pan_by_keys(self, seconds: float) -> None:
        held, step = pygame.key.get_pressed(), PAN_SPEED * min(seconds, 0.1)
        for keys, (right, down) in PAN_KEYS.items():
            if any(held[key] for key in keys) and not pygame.key.get_mods() & (
                pygame.KMOD_CTRL | pygame.KMOD_GUI
            ):
                self.view.pan(right * step, down * step)

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.VIDEORESIZE:
            self._lay_out()
        elif event.type == pygame_gui.UI_FILE_DIALOG_PATH_PICKED:
            self._load(Path(event.text))
        elif self.dialog and self._is_choosing:
            if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
                self.dialog.kill()
        elif event.type == pygame.KEYDOWN:
            control, shift = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI), event.mod & pygame.KMOD_SHIFT
            modifier = pygame.KMOD_CTRL if control else pygame.KMOD_SHIFT if shift else 0
            self._keys.get((modifier, event.key), lambda: None)()
        else:
            self._handle_mouse(event)
        self.sidebar.handle(event)
        self.ui.process_events(event)

    def _handle_mouse(self, event: pygame.Event) -> None:
        view, minimap = self.view, self.sidebar.minimap
        if event.type == pygame.MOUSEWHEEL and self._is_on_city(pygame.mouse.get_pos()):
            view.zoom(event.y, pygame.mouse.get_pos())
        elif event.type == pygame.MOUSEMOTION:
            if self._grip:
                view.pan(-event.rel[0], -event.rel[1])
            elif event.buttons[0] and minimap.collidepoint(event.pos) and not view.drag_start:
                view.jump(minimap, event.pos)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._press(event.button, event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            view.release(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and self._grip and event.button <= pygame.BUTTON_RIGHT:
            if (
                event.button == pygame.BUTTON_RIGHT
                and pygame.Vector2(event.pos).distance_to(self._grip) <= CLICK_SLACK
            ):
                self.cancel()
            self._grip = None

    def _press(self, button: int, pixel: Pixel) -> None:
        if button == pygame.BUTTON_LEFT and self.sidebar.minimap.collidepoint(pixel):
            self.view.jump(self.sidebar.minimap, pixel)
        elif not self._is_on_city(pixel):
            return
        elif button in (pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT):
            self._grip = pixel
        elif button == pygame.BUTTON_LEFT and self.view.tool:
            self.view.press(pixel)
        elif button == pygame.BUTTON_LEFT and (point := self.view.tile_under(pixel)):
            self._open_sheet(f"Tile {point[0]}, {point[1]}", partial(inspect, point), NARROW_SHEET)
