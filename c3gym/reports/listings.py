"""What there is in a city: buildings, walkers, land, goods, partners, requests and legions."""

from typing import Any, NamedTuple

import numpy as np

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS
from c3gym.data.resources import Resource
from c3gym.data.walkers import WalkerType
from c3gym.reports.reading import Point, abroad, goods_name, name_of, point_of, standing
from c3gym.sim.buildings.storage import city_stock
from c3gym.sim.city.requests import is_pending
from c3gym.sim.commands.codes import Command
from c3gym.sim.commands.dispatch import refusal
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.economy import Partner, Trading
from c3gym.sim.state.land import Mark, Terrain
from c3gym.sim.state.scenario import RequestState
from c3gym.sim.state.war import Company, Layout
from c3gym.views import plane

WARES = [resource for resource in Resource if resource]


class BuildingReport(NamedTuple):
    id: int
    kind: str  # a house's is its level, or "vacant_lot"
    x: int  # of its north-west tile
    y: int
    residents: int
    workers: int
    workers_needed: int
    desirability: int
    fire_risk: int  # it burns above 100
    damage_risk: int  # it collapses above 200
    stock: dict[str, int]  # in units, 100 to a cart load


class WalkerReport(NamedTuple):
    id: int
    kind: str
    position: Point | None
    home: int  # a building's id, or 0
    cargo: dict[str, int]


class WareReport(NamedTuple):
    loads: int  # in warehouses with a road
    trading: str
    keep: int
    stockpiled: bool
    mothballed: bool
    import_price: int
    export_price: int


class PartnerReport(NamedTuple):
    id: int
    by_sea: bool
    is_open: bool
    cost: int
    sells: dict[str, int]  # loads a year
    buys: dict[str, int]
    traded: dict[str, int]  # so far this year


class RequestReport(NamedTuple):
    id: int
    goods: str
    amount: int
    favor: int
    months_left: int
    overdue: bool
    can_send: bool


class LegionReport(NamedTuple):
    id: int
    unit: str
    men: int
    morale: int
    layout: str
    position: Point | None
    at_fort: bool
    trained: bool
    imperial_service: bool
    away: bool


def _by_resource(amounts: Any, which: Any) -> dict[str, int]:
    return {name_of(Resource, resource): int(amounts[resource]) for resource in np.flatnonzero(which)}


def kind_name(b: Building) -> str:
    vacant = b.kind == BuildingType.SMALL_TENT and not b.residents
    return "vacant_lot" if vacant else name_of(BuildingType, b.kind)


def building(c: CityState, b: Building) -> BuildingReport:
    needed = c.model.buildings[b.kind].workers if BUILDINGS[b.kind].labour else 0
    figures = (b.x, b.y, b.residents, b.workers, needed, b.desirability, b.fire_risk, b.damage_risk)
    x, y, residents, workers, needed, desirability, fire, damage = map(int, figures)
    stock = _by_resource(b.stock, b.stock)
    return BuildingReport(
        int(b.id), kind_name(b), x, y, residents, workers, needed, desirability, fire, damage, stock
    )


def buildings(c: CityState) -> list[BuildingReport]:
    return [building(c, b) for b in standing(c)]


def walkers(c: CityState) -> list[WalkerReport]:
    return [
        WalkerReport(
            id=int(w.id),
            kind=name_of(WalkerType, w.kind),
            position=point_of(c, w.tile),
            home=int(w.home),
            cargo={name_of(Resource, w.cargo): int(w.units)} if w.units else {},
        )
        for w in abroad(c)
    ]


def land(c: CityState) -> dict[str, np.ndarray]:
    terrain, marks, ids = (plane(c, table) for table in (c.land.terrain, c.land.marks, c.land.building))
    figures = ("elevation", "desirability", "network", "entry_distance")
    return {
        **{flag.name.lower(): terrain & int(flag) != 0 for flag in Terrain},
        **{flag.name.lower(): marks & int(flag) != 0 for flag in Mark},
        **{name: plane(c, getattr(c.land, name)).copy() for name in figures},
        "building_id": ids.copy(),
        "building_type": c.buildings["kind"][ids],
    }


def wares(c: CityState) -> dict[str, WareReport]:
    return {
        resource.name.lower(): WareReport(
            loads=city_stock(c, resource),
            trading=name_of(Trading, (ware := c.wares[resource]).trading),
            keep=int(ware.keep),
            stockpiled=bool(ware.stockpiled),
            mothballed=bool(ware.mothballed),
            import_price=int(ware.import_price),
            export_price=int(ware.export_price),
        )
        for resource in WARES
    }


def partners(c: CityState) -> list[PartnerReport]:
    return [
        PartnerReport(
            id=slot,
            by_sea=bool(city.by_sea),
            is_open=bool(city.is_open),
            cost=int(city.cost),
            sells=_by_resource((route := c.trade.routes[city.route]).quota, city.sells),
            buys=_by_resource(route.quota, city.buys),
            traded=_by_resource(route.traded, route.traded),
        )
        for slot, city in enumerate(c.trade.cities[: c.trade.cities_used])
        if city.partner == Partner.TRADING
    ]


def requests(c: CityState) -> list[RequestReport]:
    return [
        RequestReport(
            id=slot,
            goods=goods_name(request.resource),
            amount=int(request.amount),
            favor=int(request.favor),
            months_left=int(request.months_left),
            overdue=bool(request.state == RequestState.OVERDUE),
            can_send=not refusal(c, Command.SEND_REQUEST, slot, 0, 0, 0),
        )
        for slot, request in enumerate(c.scenario.requests)
        if is_pending(request)
    ]


def legions(c: CityState) -> list[LegionReport]:
    return [
        LegionReport(
            id=int(legion.id),
            unit=name_of(WalkerType, legion.unit),
            men=int(legion.men),
            morale=int(legion.morale),
            layout=name_of(Layout, legion.layout),
            position=point_of(c, legion.tile),
            at_fort=bool(legion.at_fort),
            trained=bool(legion.trained),
            imperial_service=bool(legion.marked),
            away=bool(legion.away),
        )
        for legion in c.war.formations[: c.war.formations_used]
        if legion.company == Company.LEGION
    ]
