import pytest

from c3gym.data.resources import Resource
from c3gym.data.walkers import WalkerType
from c3gym.formats import check_city
from c3gym.sim.buildings.records import remove_building
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.land import Terrain
from c3gym.sim.state.scenario import InvasionKind
from c3gym.sim.state.war import Company, Duty, Layout
from c3gym.sim.war import orders
from c3gym.sim.war.battering import wreck
from c3gym.sim.war.distant_battles import follow_distant_battle
from c3gym.sim.war.invasions import start_invasions
from c3gym.sim.war.legions import rest_legions
from c3gym.sim.war.recruiting import recruit
from c3gym.sim.war.towers import arm_towers


def places(field, legion):
    return {field.place(w.tile) for w in field.members(legion)}


def recruit_for(field, days):
    """Only the barracks works, so that it keeps its staff."""
    for _ in range(days):
        recruit(field.c)


@pytest.fixture
def barracks(field):
    field.road((0, 10), (40, 10))
    b = field.put("barracks", 5, 11)
    field.days(1)
    b.workers = 10
    return b


def test_legionaries_come_first_while_there_are_weapons(field, barracks):
    kinds = (WalkerType.CAVALRYMAN, WalkerType.JAVELINEER, WalkerType.LEGIONARY)
    legions = [field.legion(kind, 0, y=20 + 10 * n) for n, kind in enumerate(kinds)]
    barracks.stock[Resource.WEAPONS] = 200
    recruit_for(field, 9 * 3)
    assert [legion.men for legion in legions] == [0, 1, 2]
    assert field.c.wares[Resource.WEAPONS].used == 200
    recruit_for(field, 9 * 16)
    assert [legion.men for legion in legions] == [1, 16, 2]
    field.days(20)
    assert places(field, legions[2]) == {(48, 39), (49, 39)}


@pytest.mark.parametrize(("workers", "trained"), [(20, True), (19, False)])
def test_only_a_fully_staffed_academy_trains(field, barracks, workers, trained):
    legion, academy = field.legion(WalkerType.JAVELINEER, 0), field.put("military_academy", 30, 11)
    field.days(1)
    academy.workers, barracks.workers = workers, 10
    recruit_for(field, 9)
    assert (legion.men, legion.trained) == (1, trained)


@pytest.fixture
def tower(field, barracks):
    field.cover(Terrain.WALL, (20, 13), (21, 30))
    b = field.put("tower", 20, 11)
    field.days(1)
    b.workers, barracks.workers = 6, 10
    field.legion(WalkerType.JAVELINEER, 0)
    recruit_for(field, 9)
    arm_towers(field.c)
    return b


def test_a_sentry_comes_before_a_soldier_and_walks_the_wall(field, tower):
    (sentry,) = field.living(WalkerType.SENTRY)
    assert not field.living(WalkerType.JAVELINEER)
    field.until(lambda: field.place(sentry.tile) == (20, 19), 1000)
    wreck(field.c, field.tile(21, 20))
    assert sentry.fighter.dead


def test_a_ballista_shoots_what_comes_within_fourteen_tiles(field, tower):
    near, far = (field.members(field.band(WalkerType.AXEMAN, 1, x, 5))[0] for x in (34, 5))
    field.run(24)  # before the city finds that it has no workers
    field.until(lambda: near.fighter.dead, 100)
    assert not far.fighter.wounds
    assert not field.living(WalkerType.BALLISTA)


def test_six_legions_at_most_and_a_lost_fort_takes_its_men(field):
    legions = [field.legion(y=5 + 6 * n) for n in range(6)]
    assert orders.free_legion_slot(field.c) == 0
    remove_building(field.c, field.c.buildings[legions[2].fort])
    field.days(4)
    assert (orders.free_legion_slot(field.c), field.c.war.soldiers) == (3, 80)
    assert len(field.living(WalkerType.LEGIONARY)) == 80
    check_city(field.c)


@pytest.mark.parametrize(
    ("kind", "layout", "columns", "rows"),
    [
        (WalkerType.LEGIONARY, Layout.DOUBLE_LINE_X, range(-4, 4), range(2)),
        (WalkerType.LEGIONARY, Layout.SQUARE, range(-1, 3), range(-1, 3)),
        (WalkerType.CAVALRYMAN, Layout.OPEN_LINE_Y, range(2), range(-7, 9)),
    ],
)
def test_a_legion_takes_up_its_layout_and_goes_home_again(field, kind, layout, columns, rows):
    legion = field.legion(kind)
    at_home, legion.trained = places(field, legion), True
    assert orders.can_set_layout(field.c, legion.id, layout)
    orders.set_layout(field.c, legion.id, layout)
    orders.move_legion(field.c, legion.id, field.tile(30, 30))
    field.days(12)
    taken = places(field, legion)
    assert len(taken) == 16
    assert ({x - 30 for x, _ in taken}, {y - 30 for _, y in taken}) == (set(columns), set(rows))
    orders.recall_legion(field.c, legion.id)
    field.days(12)
    assert places(field, legion) == at_home


def test_orders_that_are_refused(field):
    legion = field.legion()
    field.cover(Terrain.WATER, (10, 0), (10, 59))
    assert orders.can_move_legion(field.c, legion.id, field.tile(11, 5))
    assert not orders.can_move_legion(field.c, legion.id, field.tile(9, 5))
    assert not any(orders.can_move_legion(field.c, slot, field.tile(11, 5)) for slot in (-1, 0, 2, 99))
    assert not any(
        orders.can_set_layout(field.c, legion.id, n) for n in (Layout.SQUARE, Layout.OPEN_LINE_X, 99)
    )


def test_men_whose_places_are_cut_off_stand_nearby(field):
    legion = field.legion()
    field.cover(Terrain.WALL, (28, 0), (28, 59))
    orders.move_legion(field.c, legion.id, field.tile(30, 30))
    field.days(12)
    assert legion.men == 16 and legion.steady
    assert all(29 <= x <= 33 and abs(y - 30) <= 3 for x, y in places(field, legion))


def test_mopping_up_destroys_a_band_and_then_ends(field):
    legion = field.legion(WalkerType.CAVALRYMAN)
    field.invade(6)
    field.days(2)
    orders.set_layout(field.c, legion.id, Layout.MOP_UP)
    field.days(30)
    assert not field.formations(Company.BAND)
    assert legion.layout == Layout.DOUBLE_LINE_X
    assert legion.men >= 14


def test_morale_mends_in_the_fort_and_wears_away_in_the_field(field):
    legion = field.legion()
    for _ in range(8):
        rest_legions(field.c)
    assert legion.morale == 80
    orders.move_legion(field.c, legion.id, field.tile(30, 30))
    for _ in range(5):
        rest_legions(field.c)
    assert legion.morale == 70


def test_a_routed_legion_runs_home_and_obeys_again_after_a_month_end(field):
    legion = field.legion(WalkerType.CAVALRYMAN)
    orders.move_legion(field.c, legion.id, field.tile(30, 30))
    field.days(4)
    legion.morale, field.members(legion)[0].fighter.wounds = 20, 50
    field.days(6)
    assert all(w.fighter.duty == Duty.RESTING for w in field.members(legion))
    assert not orders.can_move_legion(field.c, legion.id, field.tile(30, 30))
    wounds = field.members(legion)[0].fighter.wounds
    field.days(7)
    assert orders.can_move_legion(field.c, legion.id, field.tile(30, 30))
    assert field.members(legion)[0].fighter.wounds == wounds - 14


def call_for_troops(field, strength, march=12):
    c, invasion = field.c, field.c.scenario.invasions[0]
    c.scenario.roman_march = c.scenario.enemy_march = march
    invasion.kind, invasion.men, invasion.year, invasion.month = InvasionKind.DISTANT_BATTLE, strength, 0, 0
    start_invasions(c)
    invasion.kind = InvasionKind.NONE


@pytest.mark.parametrize(
    ("enemy", "delay", "favor", "men", "arches"),
    [
        (20, 0, 25, 12, 1),
        (32, 0, 25, 5, 1),
        (33, 0, -10, 0, 0),
        (20, 18, 25, 12, 1),
        (20, 19, -25, 16, 0),
        (20, 24, -50, 16, 0),
    ],
)
def test_a_distant_battle_with_sixteen_trained_javelineers(field, enemy, delay, favor, men, arches):
    c, legion = field.c, field.legion(WalkerType.JAVELINEER)
    legion.trained = legion.marked = True
    c.ratings.favor = 60
    call_for_troops(field, enemy)
    for month in range(24):
        if month == delay:
            assert orders.can_dispatch_troops(c)
            orders.dispatch_troops(c)
            assert not orders.can_dispatch_troops(c)
        follow_distant_battle(c)
    assert (c.ratings.favor - 60, legion.men, c.war.arches_earned) == (favor, men, arches)
    field.days(16 * 14)
    assert legion.at_fort and not legion.away
    assert all(w.fighter.duty == Duty.RESTING for w in field.members(legion))


def test_no_call_for_troops_when_the_march_is_short(field):
    call_for_troops(field, 20, march=4)
    assert not field.news(News.TROOPS_REQUESTED)


def test_a_legion_at_a_distant_battle_neither_defends_the_city_nor_lures_invaders(field):
    field.legion(x=5, y=20).marked = True
    call_for_troops(field, 20)
    orders.dispatch_troops(field.c)
    field.days(10)
    granary = field.put("granary", 20, 20)
    field.invade(5, y=20, gathered=True)
    field.days(15)
    assert field.c.war.soldiers == 0 and not granary.roles
