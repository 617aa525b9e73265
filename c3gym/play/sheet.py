"""A window of rows that keeps itself up to date. Advisors only say what the rows are."""

import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from pygame_gui import UIManager
from pygame_gui.elements import UIButton, UIImage, UILabel, UIScrollingContainer, UIWindow

from c3gym.envs.game import Order
from c3gym.play.tools import Tool
from c3gym.render.lettering import pygame
from c3gym.reports.reading import Point

Deed = Order | Tool | Point  # give an order, take up a tool, or look at a tile
ROW_HEIGHT = 25
MARGIN = 8
SCROLL_BAR = 24
LETTER_WIDTH = 7.2  # a little above the font's average
FIRST_COLUMN = 1.6  # times as wide as the others


class Choice(NamedTuple):
    text: str
    deed: Deed
    chosen: bool = False


class Heading(str):
    """A row that starts with one is a heading."""


Row = Sequence[str | Choice] | pygame.Surface  # a plain string is a paragraph
Report = Callable[[], Iterable[Row]]


class Sheet(UIWindow):
    def __init__(
        self, manager: UIManager, rect: pygame.Rect, title: str, report: Report, do: Callable[[Deed], None]
    ) -> None:
        super().__init__(rect, manager, title)
        self._report, self._do = report, do
        area = pygame.Rect((0, 0), self.get_container().get_size())
        self._tallest, self._frame = area.height, (self.rect.width, self.rect.height - area.height)
        self._page = UIScrollingContainer(area, manager, container=self, allow_scroll_x=False)
        self._width = area.width - 2 * MARGIN - SCROLL_BAR
        self._layout: list[tuple[type, pygame.Rect, str]] = []
        self._widgets: list[Any] = []
        self._cells: list[Any] = []
        self.refresh()

    def _lay_out(self) -> Iterator[tuple[Any, pygame.Rect, str]]:
        """Each cell with its place and its class in the theme."""
        y = MARGIN
        for row in self._report():
            if isinstance(row, pygame.Surface):
                yield row, row.get_rect(midtop=(MARGIN + self._width // 2, y)), ""
                y += row.height + MARGIN
                continue
            style = "@heading" if isinstance(row if isinstance(row, str) else row[0], Heading) else "@text"
            y += MARGIN * (style == "@heading" and y > MARGIN)
            wrapped = textwrap.wrap(row, int(self._width / LETTER_WIDTH)) if isinstance(row, str) else None
            for cells in [row] if wrapped is None else [[line] for line in wrapped]:
                pitch, x = self._width / (len(cells) - 1 + FIRST_COLUMN), float(MARGIN)
                for column, cell in enumerate(cells):
                    width = pitch * (1 if column else FIRST_COLUMN)
                    rect = pygame.Rect(x, y, width - 2, ROW_HEIGHT - 1)
                    yield cell, rect, style + "_centred" * (column > 0 and len(cells) > 2)
                    x += width
                y += ROW_HEIGHT

    def _widget(self, index: int, cell: Any, rect: pygame.Rect, style: str) -> Any:
        common: dict[str, Any] = {"manager": self.ui_manager, "container": self._page}
        if isinstance(cell, Choice):
            return UIButton(rect, cell.text, command=lambda: self._choose(index), **common)
        if isinstance(cell, pygame.Surface):
            return UIImage(rect, cell, **common)
        return UILabel(rect, str(cell), object_id=style, **common)

    def _choose(self, index: int) -> None:
        self._do(self._cells[index].deed)
        self.refresh()

    def _fit(self, height: int) -> None:
        """Be as tall as the rows, or else scroll."""
        shown = min(height, self._tallest)
        if shown != self._page.rect.height:  # a page that is resized loses its place, so make another
            area = pygame.Rect(0, 0, self._page.rect.width, shown)
            self._page.kill()
            self.set_dimensions((self._frame[0], self._frame[1] + shown))
            self._page = UIScrollingContainer(area, self.ui_manager, container=self, allow_scroll_x=False)
        self._page.set_scrollable_area_dimensions((self._width + MARGIN, height))

    def refresh(self) -> None:
        """Widgets are made anew only when the rows have changed shape."""
        placed = list(self._lay_out())
        layout = [(type(cell), rect, style) for cell, rect, style in placed]
        self._cells = [cell for cell, _, _ in placed]
        if layout != self._layout:
            for widget in self._widgets:
                widget.kill()
            self._fit(placed[-1][1].bottom + MARGIN)
            self._layout, self._widgets = layout, [self._widget(i, *cell) for i, cell in enumerate(placed)]
        for widget, cell in zip(self._widgets, self._cells, strict=True):
            if isinstance(cell, pygame.Surface):
                widget.set_image(cell)
            else:
                widget.set_text(cell.text if isinstance(cell, Choice) else str(cell))
            if isinstance(cell, Choice):
                mark(widget, cell.chosen)


def mark(button: UIButton, chosen: bool) -> None:
    """Light a button up, or not."""
    if chosen and not button.is_selected:
        button.select()
    elif button.is_selected and not chosen:
        button.unselect()
