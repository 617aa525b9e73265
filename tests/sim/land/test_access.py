from c3gym.sim.city.census import join_census
from c3gym.sim.land.access import check_access
from c3gym.sim.state.land import Terrain


def test_a_walled_off_exit_costs_the_barrier_and_one_more_layer_of_all_walls(field):
    c = field.c
    c.land.exit = field.tile(39, 10)
    join_census(c, 1)
    field.cover(Terrain.WALL, (20, 0), (21, 39))
    field.cover(Terrain.WALL, (5, 20), (11, 26))  # loses a layer a round, but two in the first
    well = field.put("well", 2, 2)
    check_access(c)
    walls = [field.place(tile) for tile in range(c.land.tiles) if c.land.terrain[tile] & Terrain.WALL]
    assert walls == [(8, 23)] and well.roles
