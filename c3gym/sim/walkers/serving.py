"""What a walker does for the buildings around it at each step moment."""

from collections.abc import Iterator

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, Role
from c3gym.data.houses import Service
from c3gym.data.walkers import WalkerType
from c3gym.sim.buildings.markets import sell
from c3gym.sim.buildings.records import each
from c3gym.sim.city.taxes import collect_arrears
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import x_of, y_of
from c3gym.sim.land.neighbours import houses_near, neighbours
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.walker import Walker

SERVICE_DAYS = 96
TAX_DAYS = 50
MAX_LABOUR_ACCESS = 300
MISSION_REACH = 4


@rule
def show_of(venue: Building, performer: int) -> int:
    """Which of a venue's two shows a kind of performer gives."""
    in_amphitheater = venue.kind == BuildingType.AMPHITHEATER and performer == WalkerType.ACTOR
    return int(
        in_amphitheater or (venue.kind == BuildingType.COLOSSEUM and performer == WalkerType.GLADIATOR)
    )


@rule
def _households(c: CityState, tile: int) -> Iterator[tuple[Building, int]]:
    """The occupied houses in reach, and how many tiles of each are."""
    for near in houses_near(c, tile):
        if c.buildings[near.building].residents > 0:
            yield c.buildings[near.building], near.house_tiles


@rule
def _set_timers(c: CityState, tile: int, service: int) -> int:
    """Returns the occupied house tiles in reach, as the others below do."""
    passed = 0
    for house, tiles in _households(c, tile):
        passed += tiles
        if service:
            house.services[service] = SERVICE_DAYS
    return passed


@rule
def _inspect(c: CityState, tile: int, for_fire: bool) -> int:
    passed = 0
    for near in neighbours(c, tile):
        b = c.buildings[near.building]
        passed += near.house_tiles * int(b.residents > 0)
        if for_fire:
            b.fire_risk = 0
        else:
            b.damage_risk = 0
    return passed


@rule
def _register_taxpayers(c: CityState, tile: int) -> int:
    passed = 0
    for house, tiles in _households(c, tile):
        passed += tiles
        house.tax_days = TAX_DAYS
        if c.rules.tax_arrears:
            collect_arrears(c, house)
    return passed


@unit
def _peddle(c: CityState, tile: int, market: Building) -> int:
    passed = 0
    for house, tiles in _households(c, tile):
        passed += tiles
        sell(c, market, house, tiles)
    return passed


@rule
def hears_missionary(c: CityState, hut: Building, tile: int) -> bool:
    x, y = x_of(c, tile), y_of(c, tile)
    return max(hut.x - x, hut.y - y, x + 1 - hut.x - hut.side, y + 1 - hut.y - hut.side) <= MISSION_REACH


@rule
def _preach(c: CityState, tile: int) -> int:
    for hut in each(c, Role.NATIVE):
        if hears_missionary(c, hut, tile):
            hut.anger = 0
    return 1


@unit
def serve(c: CityState, w: Walker) -> None:
    """Serve around a walker's tile, and add the houses passed to its building's labour access."""
    home, kind = c.buildings[w.home], w.kind
    if kind == WalkerType.PREFECT or kind == WalkerType.ENGINEER:
        passed = _inspect(c, w.tile, kind == WalkerType.PREFECT)
    elif kind == WalkerType.MARKET_TRADER or kind == WalkerType.MARKET_BUYER:
        passed = _peddle(c, w.tile, home)
    elif kind == WalkerType.TAX_COLLECTOR:
        passed = _register_taxpayers(c, w.tile)
    elif kind == WalkerType.MISSIONARY:
        passed = _preach(c, w.tile)
    else:
        venue = c.buildings[w.target] if w.target else home  # a performer advertises where he is going
        service = Service.NONE if kind == WalkerType.LABOUR_SEEKER else BUILDINGS[venue.kind].service
        passed = _set_timers(c, w.tile, service)
        two_shows = service == Service.AMPHITHEATER or service == Service.COLOSSEUM
        if two_shows and venue.shows[1 - show_of(venue, kind)]:
            _set_timers(c, w.tile, service + 1)
    if w.home:
        home.labour_access = min(home.labour_access + passed, MAX_LABOUR_ACCESS)
