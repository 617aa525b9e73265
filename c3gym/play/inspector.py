"""What a click on a tile shows: the building there, what it lacks, and a store's or a fort's orders."""

from collections.abc import Iterator

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS
from c3gym.data.resources import FOODS, Resource
from c3gym.envs.game import Order
from c3gym.play.advisors import legion_rows, switch, title
from c3gym.play.session import Session
from c3gym.play.sheet import Choice, Heading, Row
from c3gym.reports.listings import WARES, building
from c3gym.reports.reading import Point, words
from c3gym.sim.buildings.disasters import MAX_DAMAGE, MAX_FIRE_RISK
from c3gym.sim.commands.codes import Command
from c3gym.sim.land.grid import tile_at
from c3gym.sim.state.building import Building
from c3gym.sim.state.building import Order as StoreOrder
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Terrain


def _store_orders(c: CityState, b: Building) -> Iterator[Row]:
    is_warehouse = b.kind == BuildingType.WAREHOUSE
    centre = Choice(
        "Trade centre", Order(Command.SET_TRADE_CENTRE, start=b.tile), bool(c.trade.centre == b.id)
    )
    emptying = switch("Empty it", Order(Command.SET_EMPTYING, start=b.tile), bool(b.emptying))
    yield Heading("Orders"), emptying, centre if is_warehouse else ""
    for resource in WARES if is_warehouse else map(Resource, FOODS):
        choices = (
            Choice(
                what.name.title(),
                Order(Command.SET_STORE_ORDER, resource, what, b.tile),
                b.orders[resource] == what,
            )
            for what in StoreOrder
        )
        yield resource.name.title(), *choices


def inspect(point: Point, session: Session) -> Iterator[Row]:
    city, c = session.game.city, session.game.city.state
    tile = tile_at(c, *point)
    if not c.land.building[tile]:
        flags = [words(flag.name.lower()) for flag in Terrain if c.land.terrain[tile] & flag]
        yield Heading(", ".join(flags).capitalize() or "Clear land")
        yield f"Desirability is {c.land.desirability[tile]}."
        return
    b = c.buildings[c.land.building[tile]]
    b = b if b.kind == BuildingType.NATIVE_HUT else c.buildings[b.main]
    report = building(c, b)
    yield Heading(title(report.kind))
    if report.residents:
        yield f"{report.residents} residents. Desirability is {report.desirability}."
    if report.workers_needed:
        yield f"{report.workers} of {report.workers_needed} workers."
    if not BUILDINGS[b.kind].fire_proof:
        yield f"Fire risk {report.fire_risk} of {MAX_FIRE_RISK}; damage {report.damage_risk} of {MAX_DAMAGE}."
    if report.stock:
        yield f"It holds {', '.join(f'{units:,} {name}' for name, units in report.stock.items())}."
    yield Heading("What it lacks")
    yield from [f"{reason}." for reason in city.diagnose(*point)] or ["Nothing."]
    if b.kind in (BuildingType.GRANARY, BuildingType.WAREHOUSE):
        yield from _store_orders(c, b)
    for legion in city.legions():
        if b.kind == BuildingType.FORT and legion.id == b.formation:
            yield from legion_rows(legion)
