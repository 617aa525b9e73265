import pytest

from c3gym.data.building_types import BuildingType
from c3gym.sim.buildings.disasters import Blaze, burn, burn_ruins, raise_risks
from c3gym.sim.luck import Luck, luck
from c3gym.sim.state.building import Status
from c3gym.sim.state.land import Terrain
from c3gym.sim.state.scenario import Climate


@pytest.mark.parametrize(
    ("climate", "last_day", "remains"),
    [(Climate.CENTRAL, 161, Terrain.RUBBLE), (Climate.DESERT, 104, Terrain.BUILDING)],
)
def test_an_untended_workshop_picked_every_eighth_day_falls_or_burns(field, climate, last_day, remains):
    c = field.c
    c.scenario.climate = climate
    workshop, day = field.put("oil_workshop", 10, 10), 0
    while workshop.kind == BuildingType.OIL_WORKSHOP and workshop.status == Status.ACTIVE:
        day += 1
        workshop.risk_day = (luck(c, Luck.RISK, 8) + day) % 8
        raise_risks(c)
    assert (day, c.land.terrain[field.tile(11, 11)]) == (last_day, remains)


@pytest.mark.parametrize(("draw", "spreads"), [(1, [2, 10, 18, 26]), (2, [])])
def test_a_ruin_spreads_downwind_on_its_days_and_then_becomes_rubble(field, draw, spreads):
    c, tile = field.c, field.tile(10, 10)
    while luck(c, Luck.FIRE_SPREAD, 4) != draw:
        c.clock.days += 1
    c.land.tile_byte[tile] = 13
    burn(c, field.put("barber", 10, 10), Blaze.FIRE)
    caught, neighbour = [], field.put("barber", 10, 9)
    for day in range(1, 28):
        assert c.land.terrain[tile] == Terrain.BUILDING
        burn_ruins(c)
        if neighbour.kind == BuildingType.BURNING_RUIN:
            caught.append(day)
            neighbour.kind = BuildingType.BARBER
            neighbour.roles = 0  # so that it does not burn down
    assert (caught, c.land.terrain[tile]) == (spreads, Terrain.RUBBLE)
