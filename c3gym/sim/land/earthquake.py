"""An earthquake: four cracks that wander outwards from the epicentre."""

from c3gym.data.records import constant
from c3gym.sim.buildings.disasters import Blaze, burn
from c3gym.sim.buildings.records import remove_building, vacate
from c3gym.sim.chronicle import log
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.ground import set_terrain
from c3gym.sim.luck import Luck, luck_for
from c3gym.sim.state.building import Status
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Mark, Terrain
from c3gym.sim.state.scenario import Phase

TICKS_BETWEEN_ATTEMPTS = constant([0, 10, 8, 6])  # by severity
TURNS = constant([0, 0, 2, 6])  # in eighths of a circle: ahead is twice as likely as either side
TOO_HARD = Terrain.WATER | Terrain.ROCK | Terrain.SLOPE  # the margin is water


@rule
def _crack(c: CityState, tile: int) -> None:
    b = c.buildings[c.land.building[tile]]
    if b.id and b.status != Status.REMOVED:
        burn(c, b, Blaze.FIRE)
        b = c.buildings[c.land.building[tile]]  # the ruin that it leaves here
    if b.id:
        remove_building(c, b)
        vacate(c, b, 0)
    c.land.marks[tile] = c.land.marks[tile] & Mark.NATIVE_LAND | Mark.FAULT
    set_terrain(c, tile, Terrain.ROCK)


@unit
def start_earthquake(c: CityState) -> None:
    quake = c.scenario.earthquake
    epicentre = quake.tips[0]
    quake.date.phase = Phase.UNDER_WAY if epicentre else Phase.OVER
    if epicentre:
        log(c, News.EARTHQUAKE, 0, 0, epicentre)
        _crack(c, epicentre)


@unit
def shake(c: CityState) -> None:
    """One tick of an earthquake that is under way."""
    quake = c.scenario.earthquake
    quake.ticks_waited += 1
    if quake.ticks_waited < TICKS_BETWEEN_ATTEMPTS[quake.severity]:
        return
    quake.ticks_waited = 0
    quake.attempts_left -= 1
    if quake.attempts_left <= 0:
        quake.date.phase = Phase.OVER

    roll = luck_for(c, Luck.QUAKE_STEP, quake.attempts_left, len(quake.tips) * len(TURNS))
    tip, turn = roll // len(TURNS), TURNS[roll % len(TURNS)]
    tile = quake.tips[tip] + c.derived.step[(2 * tip + turn) % 8]
    if quake.tips[tip] and not c.land.terrain[tile] & TOO_HARD:
        quake.tips[tip] = tile
        _crack(c, tile)
