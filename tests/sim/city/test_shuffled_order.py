import pytest

from c3gym.data.buildings import Labour
from c3gym.sim.city.labour import allocate_workers
from c3gym.sim.city.migration import measure_room, migrate


def favoured(field, deal):
    """The buildings that are dealt something on any of forty days."""
    chosen = set()
    for field.c.clock.days in range(40):
        chosen |= deal()
    return chosen


@pytest.mark.parametrize(("shuffled", "lots"), [(False, {1, 2}), (True, set(range(1, 9)))])
def test_newcomers_favour_the_first_lots_unless_the_order_is_shuffled(field, shuffled, lots):
    c = field.c
    c.rules.shuffled_order = shuffled
    field.road((0, 10), (20, 10))
    houses = [field.put("small_tent", 2 * x, 11) for x in range(8)]

    def invite():
        c.buildings["immigrant"][:9] = 0
        measure_room(c)
        migrate(c)
        return {house.id for house in houses if house.immigrant}

    assert favoured(field, invite) == lots


@pytest.mark.parametrize(("shuffled", "barbers"), [(False, {1}), (True, {1, 2, 3, 4})])
def test_a_spare_worker_goes_to_the_first_building_unless_the_order_is_shuffled(field, shuffled, barbers):
    c = field.c
    c.rules.shuffled_order, c.workforce.available = shuffled, 5
    c.workforce.categories[Labour.HEALTH].priority = 1
    shops = [field.put("barber", x, 11, labour_access=50) for x in range(4)]

    def hire():
        allocate_workers(c)
        return {shop.id for shop in shops if shop.workers == 2}

    assert favoured(field, hire) == barbers
