"""What the mouse can do to the land, and the ghost that shows it beforehand."""

from typing import NamedTuple

import numpy as np

from c3gym.arguments import ORDER_NAMES
from c3gym.data.building_types import BuildingType as B
from c3gym.data.buildings import BUILDINGS, Site
from c3gym.envs.game import Order
from c3gym.render.gallery import typical_key
from c3gym.render.isometric import markers
from c3gym.render.looks import Feature, key_of
from c3gym.reports.reading import Point, words
from c3gym.sim.commands.bounds import explain
from c3gym.sim.commands.codes import Command, Passage
from c3gym.sim.commands.construction import order_price
from c3gym.sim.commands.demolition import clearing_price
from c3gym.sim.commands.dispatch import refusal
from c3gym.sim.commands.lines import find_line, find_link
from c3gym.sim.commands.sites import GROUND_SIDE, GROUND_X, GROUND_Y, site_size
from c3gym.sim.land.grid import tile_at
from c3gym.sim.state.city import CityState
from c3gym.views import places

ALLOWED, REFUSED, DOOMED = 0x70FF80, 0xFF4038, 0xFFB030
PATCH_OPACITY, GHOST_OPACITY = 130 << 24, 200 << 24


def _run(first: B, last: B) -> list[B]:
    return [kind for kind in B if first <= kind <= last]


MENU = {
    "Town": [B.SMALL_TENT, B.ROAD, B.PREFECTURE, B.ENGINEERS_POST, B.MARKET, B.LOW_BRIDGE, B.SHIP_BRIDGE],
    "Water": [B.WELL, B.FOUNTAIN, B.RESERVOIR, B.AQUEDUCT],
    "Food": [B.GRANARY, B.WHEAT_FARM, B.VEGETABLE_FARM, B.FRUIT_FARM, B.PIG_FARM, B.WHARF, B.SHIPYARD],
    "Industry": [B.WAREHOUSE, B.DOCK, B.OLIVE_FARM, B.VINES_FARM, *_run(B.MARBLE_QUARRY, B.POTTERY_WORKSHOP)],
    "Health": _run(B.DOCTOR, B.BARBER),
    "Learning": [*_run(B.SCHOOL, B.LIBRARY), B.MISSION_POST],
    "Gods": [*_run(B.SMALL_TEMPLE_CERES, B.LARGE_TEMPLE_VENUS), B.ORACLE],
    "Shows": _run(B.AMPHITHEATER, B.CHARIOT_MAKER),
    "Beauty": [B.GARDEN, B.PLAZA, *_run(B.SMALL_STATUE, B.LARGE_STATUE), B.TRIUMPHAL_ARCH],
    "State": [B.FORUM, B.SENATE, *_run(B.GOVERNORS_HOUSE, B.GOVERNORS_PALACE)],
    "Army": [
        *(B.WALL, B.TOWER, B.GATEHOUSE, B.BARRACKS, B.MILITARY_ACADEMY),
        *(B.FORT_LEGIONARIES, B.FORT_JAVELIN, B.FORT_MOUNTED),
    ],
}


def order_name(kind: B) -> str:
    name = words(ORDER_NAMES[kind]).capitalize().replace("neers", "neer's").replace("nors", "nor's")
    building, _, last = name.rpartition(" ")
    if building == "Fort":
        return f"Fort ({last})"
    return f"{building} to {last.title()}" if building.endswith("temple") else name


class Ghost(NamedTuple):
    markers: np.ndarray
    text: str
    allowed: bool


class Tool(NamedTuple):
    """BUILD with a building type, CLEAR, or MOVE_LEGION with a legion."""

    command: Command
    subject: int = 0
    passage: Passage = Passage.NORTH_SOUTH

    @property
    def site(self) -> Site:
        if self.command == Command.BUILD:
            return Site(BUILDINGS[self.subject].site)
        return Site.AREA if self.command == Command.CLEAR else Site.NONE

    @property
    def size(self) -> tuple[int, int]:
        return site_size(self.subject) if self.command == Command.BUILD else (1, 1)

    def anchor(self, c: CityState, place: tuple[float, float]) -> Point:
        """The north-west tile of a footprint that is centred on a place, as far as the map allows."""
        x, y = (
            int(max(0, min(middle - size / 2 + 0.5, int(room) - size)))
            for middle, size, room in zip(place, self.size, (c.land.width, c.land.height), strict=True)
        )
        return x, y

    def order(self, c: CityState, start: Point, end: Point) -> Order:
        """For a drag between two anchors."""
        first, last = tile_at(c, *start), tile_at(c, *end)
        is_reservoir = self.command == Command.BUILD and self.subject == B.RESERVOIR
        if is_reservoir and max(abs(start[0] - end[0]), abs(start[1] - end[1])) >= self.size[0]:
            return Order(Command.BUILD_RESERVOIRS, 0, 0, first, last)
        dragged = self.site in (Site.LINE, Site.AREA)
        return Order(self.command, self.subject, self.passage, first if dragged else last, last)

    def ghost(self, c: CityState, start: Point, end: Point) -> Ghost:
        order = self.order(c, start, end)
        refused = refusal(c, *order)
        colour = REFUSED if refused else DOOMED if self.command == Command.CLEAR else ALLOWED
        anchors = [start, end] if order.start != order.end else [end]
        x, y = self._tiles(c, order, anchors, bool(refused))
        shown = [markers(key_of(Feature.PATCH, 0, 0, 0), x, y, PATCH_OPACITY | colour)]
        if self.command == Command.BUILD and self.site not in (Site.LINE, Site.AREA):
            key = typical_key(self.subject)
            if self.site == Site.PASSAGE:
                key = key_of(self.subject, 2 * self.passage, 0, 0)
            shown += [markers(key, *anchor, GHOST_OPACITY | colour) for anchor in anchors]
        text = explain(order.command, refused) if refused else self._offer(c, order)
        return Ghost(np.concatenate(shown), text[0].upper() + text[1:], not refused)

    def _tiles(self, c: CityState, order: Order, anchors: list[Point], refused: bool) -> np.ndarray:
        """The x and the y of the tiles that an order touches."""
        if self.site == Site.AREA:
            (left, top), (right, bottom) = np.min(anchors, axis=0), np.max(anchors, axis=0)
            return _rectangle(left, top, right - left + 1, bottom - top + 1)
        parts = [_rectangle(*anchor, *self.size) for anchor in anchors]
        if self.site == Site.FORT:
            parts.append(
                _rectangle(anchors[0][0] + GROUND_X, anchors[0][1] + GROUND_Y, GROUND_SIDE, GROUND_SIDE)
            )
        length = 0
        if self.site == Site.LINE and not refused:
            length, parts = find_line(c, self.subject, order.start, order.end), []
        elif order.command == Command.BUILD_RESERVOIRS and not refused:
            length = find_link(c, order.start, order.end)
        return np.concatenate([*parts, np.array(places(c, c.scratch.queue[:length]))], axis=1)

    def _offer(self, c: CityState, order: Order) -> str:
        if order.command == Command.BUILD:
            price = order_price(c, self.subject, order.start, order.end)
            return f"{order_name(B(self.subject))}: {price:,} denarii"
        if order.command == Command.CLEAR:
            return f"Clear: {clearing_price(c, order.start, order.end):,} denarii"
        return (
            "Post the legion here" if order.command == Command.MOVE_LEGION else "Reservoirs and an aqueduct"
        )


def _rectangle(x: int, y: int, width: int, height: int) -> np.ndarray:
    return np.mgrid[x : x + width, y : y + height].reshape(2, -1)
