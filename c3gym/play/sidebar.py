"""The column beside the city: minimap, pace, overlays, advisors and the build menu."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Protocol

from pygame_gui import UI_DROP_DOWN_MENU_CHANGED, UIManager
from pygame_gui.elements import UIButton, UIDropDownMenu, UIImage, UILabel, UIPanel, UIScrollingContainer

from c3gym.data.building_types import BuildingType
from c3gym.play.advisors import ADVISORS
from c3gym.play.map_view import MapView
from c3gym.play.session import SPEEDS
from c3gym.play.sheet import mark
from c3gym.play.tools import MENU, Tool, order_name
from c3gym.render.gallery import portrait
from c3gym.render.lettering import pygame
from c3gym.render.overlays import OVERLAYS
from c3gym.sim.commands.codes import Command, Refusal
from c3gym.sim.commands.permits import order_refusal

WIDTH, MARGIN, GAP = 284, 6, 8
BUTTON_HEIGHT = 25
ICON = (52, 40)
SCROLL_BAR = 20
NO_OVERLAY = "no overlay"
NEVER = (Refusal.NOT_ALLOWED, Refusal.NOT_LOCAL)

Entry = tuple[str, Callable[[], None], Callable[[], bool]]  # a button's text, what it does, whether it is lit


class Controls(Protocol):
    """What the sidebar's buttons reach."""

    view: MapView

    def consult(self, advisor: str) -> None: ...
    def set_speed(self, speed: int) -> None: ...
    def toggle_pause(self) -> None: ...
    def save(self) -> None: ...
    def choose_save(self) -> None: ...
    def show_help(self) -> None: ...


def _unlit() -> bool:
    return False


class Sidebar:
    def __init__(self, manager: UIManager, window: tuple[int, int], app: Controls) -> None:
        self._manager, self._view, session = manager, app.view, app.view.session
        self.panel = UIPanel(pygame.Rect(window[0] - WIDTH, 0, WIDTH, window[1]), manager=manager)
        self.minimap = pygame.Rect(
            window[0] - WIDTH + MARGIN, MARGIN, WIDTH - 2 * MARGIN, WIDTH // 2 - MARGIN
        )
        self._lights: dict[UIButton, Callable[[], bool]] = {}
        self._y = self.minimap.bottom + MARGIN

        def is_at(speed: int) -> bool:
            return session.speed == speed and not session.paused

        paces = [
            (f"{days:g}x", partial(app.set_speed, n), partial(is_at, n)) for n, days in enumerate(SPEEDS)
        ]
        self._grid([("II", app.toggle_pause, lambda: session.paused), *paces], 6)
        general: list[Entry] = [
            ("Save", app.save, _unlit),
            ("Load", app.choose_save, _unlit),
            ("Help", app.show_help, _unlit),
        ]
        self._grid(
            general + [("Agent", session.change_hands, lambda: session.watching)] * bool(session.agent),
            4 if session.agent else 3,
        )
        self._overlay_rect = pygame.Rect(MARGIN, self._y, WIDTH - 2 * MARGIN, BUTTON_HEIGHT)
        self._overlays = self._overlay_menu()
        self._y += BUTTON_HEIGHT + GAP
        self._caption("Advisors")
        self._grid([(name, partial(app.consult, name), _unlit) for name in ADVISORS], 4)
        self._category = next(iter(MENU))
        tabs = [(name, partial(self._open, name), partial(self._is_open, name)) for name in MENU]
        self._caption("Build")
        self._grid([*tabs, self._tool_entry("Clear", Tool(Command.CLEAR))], 4)
        self._shelf_rect = pygame.Rect(MARGIN, self._y, WIDTH - 2 * MARGIN, window[1] - self._y - MARGIN)
        self._shelf = self._fill_shelf()

    def _button(self, rect: pygame.Rect, entry: Entry, container: Any) -> None:
        text, deed, is_lit = entry
        button = UIButton(rect, text, self._manager, container, object_id="@small", command=lambda: deed())
        self._lights[button] = is_lit

    def _caption(self, text: str) -> None:
        rect = pygame.Rect(MARGIN, self._y - GAP, WIDTH - 2 * MARGIN, BUTTON_HEIGHT)
        UILabel(rect, text, self._manager, self.panel, object_id="@heading")
        self._y = rect.bottom

    def _grid(self, entries: Iterable[Entry], columns: int) -> None:
        top, pitch = self._y, (WIDTH - 2 * MARGIN) // columns
        for index, entry in enumerate(entries):
            row, column = divmod(index, columns)
            rect = pygame.Rect(
                MARGIN + column * pitch, top + row * BUTTON_HEIGHT, pitch - 1, BUTTON_HEIGHT - 1
            )
            self._button(rect, entry, self.panel)
            self._y = rect.bottom + GAP

    def _overlay_menu(self) -> UIDropDownMenu:
        names: list[Any] = [NO_OVERLAY, *OVERLAYS]
        return UIDropDownMenu(
            names, self._view.overlay or NO_OVERLAY, self._overlay_rect, self._manager, self.panel
        )

    def _tool_entry(self, text: str, tool: Tool) -> Entry:
        view = self._view
        return text, partial(view.take, tool), lambda: view.tool is not None and view.tool[:2] == tool[:2]

    def _is_open(self, category: str) -> bool:
        return category == self._category

    def _open(self, category: str) -> None:
        self._category = category
        self._shelf.kill()
        self._shelf = self._fill_shelf()

    def _fill_shelf(self) -> UIScrollingContainer:
        """All of the category that this province can ever build, with prices."""
        c, width = self._view.c, self._shelf_rect.width - SCROLL_BAR
        shelf = UIScrollingContainer(
            self._shelf_rect, self._manager, container=self.panel, allow_scroll_x=False
        )
        kinds: list[BuildingType] = [
            kind for kind in MENU[self._category] if order_refusal(c, kind) not in NEVER
        ]
        for row, kind in enumerate(kinds):
            y, text = row * (ICON[1] + 1), f"{order_name(kind)}: {c.model.buildings[kind].cost:,}"
            UIImage(
                pygame.Rect((0, y), ICON),
                portrait(kind, ICON, int(c.scenario.climate)),
                self._manager,
                container=shelf,
            )
            rect = pygame.Rect(ICON[0], y, width - ICON[0], ICON[1])
            self._button(rect, self._tool_entry(text, Tool(Command.BUILD, kind)), shelf)
        shelf.set_scrollable_area_dimensions((width, max(len(kinds), 1) * (ICON[1] + 1)))
        return shelf

    def handle(self, event: pygame.Event) -> None:
        if event.type == UI_DROP_DOWN_MENU_CHANGED and event.ui_element is self._overlays:
            self._view.show_overlay(None if event.text == NO_OVERLAY else event.text)

    def next_overlay(self, step: int) -> None:
        names = [None, *OVERLAYS]
        self._view.show_overlay(names[(names.index(self._view.overlay) + step) % len(names)])
        self._overlays.kill()
        self._overlays = self._overlay_menu()

    def update(self) -> None:
        self._lights = {button: is_lit for button, is_lit in self._lights.items() if button.alive()}
        for button, is_lit in self._lights.items():
            mark(button, is_lit())
