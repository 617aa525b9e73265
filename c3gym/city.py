"""`City`: the Python face of one simulation. docs/city.md describes it."""

import operator
import os
from typing import Any, Self

import numpy as np

from c3gym import arguments
from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, Labour, Site
from c3gym.data.records import allocate
from c3gym.errors import CommandError, FormatError, MissingExtraError
from c3gym.formats import load_city, save_city
from c3gym.formats.check import MAX_CITY_YEARS
from c3gym.formats.files import write_atomically
from c3gym.reports.advisors import Advisors
from c3gym.reports.reading import Point, point_of, words
from c3gym.scenarios import load_scenario, start_city
from c3gym.sim.city.gifts import Gift
from c3gym.sim.commands.bounds import explain
from c3gym.sim.commands.codes import Command, Passage, Refusal
from c3gym.sim.commands.dispatch import execute
from c3gym.sim.commands.permits import order_refusal
from c3gym.sim.commands.site_mask import site_mask
from c3gym.sim.memory import copy_city, digest, snapshot, unpack_city
from c3gym.sim.schedule import advance
from c3gym.sim.state.building import Order
from c3gym.sim.state.city import CityState
from c3gym.sim.state.economy import Trading
from c3gym.sim.state.government import FestivalSize, God
from c3gym.sim.state.limits import DAYS_A_MONTH, DAYS_A_YEAR, TICKS_A_DAY

TICKS_A_MONTH = TICKS_A_DAY * DAYS_A_MONTH
NOTEBOOK_SIZE = (960, 600)


def _blank() -> CityState:
    return allocate(CityState, 1)[0]


class City(Advisors):
    """One city. `City(state)` wraps a record that already holds one, without copying it.

    A refused command raises `CommandError` and changes nothing. Commands that cost money return what
    they cost. Names may be written in any case, with spaces, hyphens or underscores.
    """

    @classmethod
    def new(
        cls,
        scenario: Any = "valley",
        seed: int = 0,
        *,
        event_seed: int | None = None,
        rules: str | dict[str, bool] | None = None,
        difficulty: str | None = None,
    ) -> Self:
        """Start a built-in scenario or a .toml or .map file. `seed` draws the map and, by default, luck."""
        seeds = seed, seed if event_seed is None else event_seed
        state = _blank()
        start_city(state, load_scenario(scenario, rules=rules, difficulty=difficulty), *seeds)
        return cls(state)

    @classmethod
    def load(
        cls, path: str | os.PathLike[str], seed: int | None = None, difficulty: str | None = None
    ) -> Self:
        """Open a .sav (by default with seed 0, on hard) or a .c3city (by default as it was saved)."""
        state = _blank()
        load_city(state, path, seed, difficulty)
        return cls(state)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a .c3city file."""
        save_city(self.state, path)

    def copy(self) -> Self:
        """An independent city with the same future."""
        state = _blank()
        copy_city(state, self.state)
        return type(self)(state)

    def digest(self) -> str:
        """A hash of all that decides the city's future."""
        return digest(self.state)

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.copy()

    def __getstate__(self) -> tuple[np.dtype, np.ndarray]:
        return CityState.dtype, snapshot(self.state)

    def __setstate__(self, pickled: tuple[np.dtype, np.ndarray]) -> None:
        layout, packed = pickled
        if layout != CityState.dtype:
            raise FormatError("this City was pickled by another version of c3gym; use save() to keep one")
        self.state = _blank()
        unpack_city(self.state, packed)

    def __repr__(self) -> str:
        return f"<City of {self.state.people.population:,} on {self.width}x{self.height} tiles, {self.date}>"

    def render(self, **options: Any) -> np.ndarray:
        """A picture, as RGB bytes indexed [y, x, channel]. docs/rendering.md lists the options."""
        from c3gym.render.renderer import picture

        return picture(self.state, options)

    def save_png(self, path: str | os.PathLike[str], **options: Any) -> None:
        from c3gym.render.renderer import png

        if not os.fspath(path).lower().endswith(".png"):
            raise ValueError(f"{path}: a picture's name must end in .png")
        write_atomically(path, png(self.render(**options)))

    def _repr_png_(self) -> bytes | None:
        """What a notebook shows. Without the `render` extra it falls back on the text."""
        try:
            from c3gym.render.renderer import png
        except MissingExtraError:
            return None
        return png(self.render(size=NOTEBOOK_SIZE))

    def advance(self, *, ticks: int = 0, days: int = 0, months: int = 0) -> str | None:
        """Run to the `months`-th change of month, then for `days` and `ticks`. Returns `outcome`."""
        ticks, days, months = map(operator.index, (ticks, days, months))
        if min(ticks, days, months) < 0:
            raise ValueError("time cannot run backwards")
        clock = self.state.clock
        ticks += days * TICKS_A_DAY
        if months:
            ticks += months * TICKS_A_MONTH - int(clock.day) * TICKS_A_DAY - int(clock.tick)
        if int(clock.now) + ticks >= MAX_CITY_YEARS * DAYS_A_YEAR * TICKS_A_DAY:
            raise ValueError(f"a city can run for at most {MAX_CITY_YEARS:,} years")
        for left in range(ticks, 0, -TICKS_A_MONTH):  # Ctrl-C is heard only between calls
            advance(self.state, min(left, TICKS_A_MONTH))
        return self.outcome

    def _do(self, what: str, command: Command, subject: int = 0, value: int = 0, *points: Point) -> int:
        """Execute a command, and return what it cost the treasury."""
        c, numbers = self.state, (arguments.whole(subject), arguments.whole(value))
        start, end, *_ = *(arguments.tile(c, point) for point in points), 0, 0
        before = int(c.finance.treasury)
        refusal = execute(c, command, *numbers, start, end)
        if refusal and refusal != Refusal.NOTHING_TO_CLEAR:
            first, last = point_of(c, start), point_of(c, end)
            place = f" from {first} to {last}" if last else f" at {first}" if first else ""
            raise CommandError(f"cannot {words(what)}{place}: {explain(command, refusal)}")
        return before - int(c.finance.treasury)

    # Land.

    def build(
        self, kind: str, x: int, y: int, to: Point | None = None, *, passage: str = "north-south"
    ) -> int:
        """Build with the north-west tile at (x, y). `to` is the far end of a line, or corner of an area.

        A reservoir with `to` is joined by an aqueduct to another there; each is built unless it exists.
        """
        code = arguments.building(kind)
        what = f"build {arguments.ORDER_NAMES[code]}"
        if to is not None and code == BuildingType.RESERVOIR:
            return self._do(what, Command.BUILD_RESERVOIRS, 0, 0, (x, y), to)
        if to is not None and BUILDINGS[code].site not in (Site.LINE, Site.AREA):
            raise CommandError(f"cannot {words(what)} as a line or an area")
        points = [(x, y)] if to is None else [(x, y), to]
        return self._do(what, Command.BUILD, code, arguments.member(passage, Passage, "passage"), *points)

    def road(self, start: Point, end: Point) -> int:
        """Lay the shortest road between two tiles."""
        return self._do("build road", Command.BUILD, BuildingType.ROAD, 0, start, end)

    def clear(self, start: Point, end: Point | None = None) -> int:
        """Demolish all that can be in the rectangle between two corners, which may be nothing."""
        return self._do("clear", Command.CLEAR, 0, 0, start, start if end is None else end)

    def sites(self, kind: str) -> np.ndarray:
        """Where `build(kind, x, y)` would succeed just now: booleans indexed [y, x]."""
        code, mask = arguments.building(kind), np.zeros(self.height * self.width, bool)
        if not order_refusal(self.state, code):
            site_mask(self.state, code, mask)
        return mask.reshape(self.height, self.width)

    # Money and people.

    def set_tax(self, percent: int, sector: str = "residential") -> None:
        """The commercial and industrial rates exist under the sector_taxes rule."""
        command = arguments.member(sector, arguments.SECTORS, "sector")
        self._do(f"set the tax to {percent}", command, value=percent)

    def set_wage(self, wage: int) -> None:
        self._do(f"set the wage to {wage}", Command.SET_WAGE, value=wage)

    def set_priority(self, category: str, priority: int) -> None:
        """Rank a labour category from 1 to 9, or not at all with 0."""
        labour = arguments.member(category, Labour, "labour category")
        self._do(f"set priority {priority}", Command.SET_PRIORITY, labour, priority)

    def hold_festival(self, god: str, size: str = "small") -> int:
        choice = arguments.member(god, God, "god"), arguments.member(size, FestivalSize, "festival size")
        return self._do("hold a festival", Command.HOLD_FESTIVAL, *choice)

    # The emperor.

    def set_salary(self, rank: str | int) -> None:
        """Draw the salary of a rank, given by name or as 0 to 10."""
        number = arguments.member(rank, arguments.RANKS, "rank") if isinstance(rank, str) else rank
        self._do(f"draw the salary of rank {rank}", Command.SET_SALARY, value=number)

    def donate(self, denarii: int) -> None:
        """Move savings to the treasury."""
        self._do(f"donate {denarii}", Command.DONATE, value=denarii)

    def send_gift(self, size: str) -> None:
        self._do("send a gift", Command.SEND_GIFT, value=arguments.member(size, Gift, "gift"))

    def send_request(self, request: int) -> None:
        """Send what was asked for, by its id in `requests()`."""
        self._do(f"send request {request}", Command.SEND_REQUEST, request)

    def govern_on(self, months: int) -> None:
        self._do(f"govern on for {months} months", Command.GOVERN_ON, value=months)

    # Trade and stores.

    def open_route(self, partner: int) -> int:
        """Open the route to a city, by its id in `partners()`."""
        return self._do(f"open a route to city {partner}", Command.OPEN_ROUTE, partner)

    def set_trading(self, resource: str, direction: str) -> None:
        """The direction is "import", "export" or "none"."""
        trading = arguments.member(direction, Trading, "direction", none=True)
        self._do(f"{direction} {resource}", Command.SET_TRADING, arguments.resource(resource), trading)

    def set_keep(self, resource: str, loads: int) -> None:
        """Export only what exceeds so many loads."""
        self._do(f"keep {loads} {resource}", Command.SET_KEEP, arguments.resource(resource), loads)

    def set_stockpiling(self, resource: str, on: bool = True) -> None:
        self._do(f"stockpile {resource}", Command.SET_STOCKPILING, arguments.resource(resource), on)

    def set_mothballed(self, resource: str, on: bool = True) -> None:
        self._do(f"mothball {resource}", Command.SET_MOTHBALLED, arguments.resource(resource), on)

    def set_store_order(self, x: int, y: int, resource: str, order: str) -> None:
        """Have the granary or warehouse on a tile "accept", "refuse" or "get" a resource."""
        choice = arguments.resource(resource), arguments.member(order, Order, "order")
        self._do(f"{order} {resource}", Command.SET_STORE_ORDER, *choice, (x, y))

    def set_emptying(self, x: int, y: int, on: bool = True) -> None:
        self._do("empty a store", Command.SET_EMPTYING, 0, on, (x, y))

    def set_trade_centre(self, x: int, y: int) -> None:
        self._do("set the trade centre", Command.SET_TRADE_CENTRE, 0, 0, (x, y))

    # Legions, by their ids in `legions()`.

    def move_legion(self, legion: int, x: int, y: int) -> None:
        self._do(f"post legion {legion}", Command.MOVE_LEGION, legion, 0, (x, y))

    def recall_legion(self, legion: int) -> None:
        self._do(f"recall legion {legion}", Command.RECALL_LEGION, legion)

    def set_layout(self, legion: int, layout: str) -> None:
        self._do(
            f"draw up legion {legion}",
            Command.SET_LAYOUT,
            legion,
            arguments.member(layout, arguments.LAYOUTS, "layout"),
        )

    def set_imperial_service(self, legion: int, on: bool = True) -> None:
        self._do(f"mark legion {legion}", Command.SET_IMPERIAL_SERVICE, legion, on)

    def dispatch_legions(self) -> None:
        """Send the legions in imperial service to the distant battle."""
        self._do("dispatch the legions", Command.DISPATCH_LEGIONS)
