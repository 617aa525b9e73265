import gymnasium
import numpy as np

from c3gym.data.building_types import BuildingType
from c3gym.sim.state.building import Order


def orders_after_a_month_of_refusing_everything(env):
    city = env.city.state
    buildings = city.buildings[: city.buildings_used]
    warehouses = buildings["kind"] == BuildingType.WAREHOUSE
    assert warehouses.any()
    buildings["orders"][warehouses] = Order.REFUSE
    env.step(np.zeros(env.action_space.shape, int))
    return set(buildings["orders"][warehouses].ravel().tolist())


def test_the_planner_keeps_the_stores_of_its_own_towns_but_not_of_a_save(tmp_path):
    env = gymnasium.make("c3gym:C3Gym/Steward-v0").unwrapped
    env.reset(seed=0)
    env.city.save(tmp_path / "town.c3city")
    assert Order.ACCEPT in orders_after_a_month_of_refusing_everything(env)

    own = gymnasium.make("c3gym:C3Gym/Steward-v0", scenario=tmp_path / "town.c3city").unwrapped
    own.reset(seed=0)
    assert orders_after_a_month_of_refusing_everything(own) == {Order.REFUSE}
