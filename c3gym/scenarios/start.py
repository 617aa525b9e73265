"""Starts a city from a scenario's template, in compiled code, so that a batch can reset by itself."""

from c3gym.scenarios.generator import generate_map
from c3gym.scenarios.plan import MapPlan, Origin
from c3gym.sim.city.founding import found_city, redraw_luck
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import is_border, tiles_within, x_of, y_of
from c3gym.sim.memory import copy_city, rebuild
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Terrain
from c3gym.sim.survey import survey
from c3gym.sim.war.herds import place_herds
from c3gym.sim.war.natives import settle_natives

SIGNPOST_REACH = 9


@rule
def _raise_signpost(c: CityState, gate: int) -> None:
    """A signpost is a rock on the nearest bare tile to an entry or exit on the border."""
    if not is_border(c, gate):
        return
    for reach in range(1, SIGNPOST_REACH + 1):
        for tile in tiles_within(c, x_of(c, gate), y_of(c, gate), 1, reach):
            if tile != gate and c.land.terrain[tile] == 0:
                c.land.terrain[tile] = Terrain.ROCK
                return


@unit
def start(c: CityState, template: CityState, plan: MapPlan, map_seed: int, event_seed: int) -> None:
    """Overwrite `c` with a new game. Only generated land depends on the map seed."""
    copy_city(c, template)
    if plan.origin == Origin.SAVE:
        redraw_luck(c, event_seed)
        return
    if plan.origin == Origin.GENERATED:
        generate_map(c, plan, map_seed)
    _raise_signpost(c, c.land.entry)
    _raise_signpost(c, c.land.exit)
    c.seed = c.stream = event_seed
    found_city(c, plan.funds)
    rebuild(c)
    settle_natives(c)
    place_herds(c)
    survey(c)
