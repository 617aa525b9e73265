import pytest

from c3gym.data.walkers import WalkerType
from c3gym.sim.memory import rebuild
from c3gym.sim.state.land import FIGHTING, Terrain
from c3gym.sim.state.war import Duty, Layout
from c3gym.sim.war.legions import post_all
from c3gym.sim.war.melee import attack_on, kill
from c3gym.sim.war.missiles import shoot
from c3gym.sim.war.orders import set_layout

NORTH = 0


def deploy(field, kind=WalkerType.LEGIONARY, men=1, layout=Layout.DOUBLE_LINE_X):
    """A legion that has marched north to (45, 30) and stands there."""
    legion = field.legion(kind, men)
    legion.standard, legion.at_fort, legion.trained = field.tile(45, 30), False, True
    post_all(field.c, legion, Duty.MARCHING)
    set_layout(field.c, legion.id, layout)
    field.days(9)
    assert legion.steady
    assert legion.facing == NORTH
    return legion


def first_wounds(field, victim):
    field.until(lambda: victim.fighter.wounds, 300)
    return victim.fighter.wounds


@pytest.mark.parametrize(
    ("layout", "start", "dealt", "taken"),
    [
        (Layout.DOUBLE_LINE_X, (45, 25), 12, 8),
        (Layout.SQUARE, (45, 25), 12, 5),
        (Layout.DOUBLE_LINE_X, (40, 30), 8, 16),
    ],
)
def test_a_steady_legionary_meets_a_heavy_swordsman(field, layout, start, dealt, taken):
    (legionary,) = field.members(deploy(field, layout=layout))
    (swordsman,) = field.members(field.band(WalkerType.HEAVY_SWORDSMAN, 1, *start, heading_for=(45, 30)))
    assert first_wounds(field, swordsman) == dealt
    assert swordsman.tile != legionary.tile
    assert first_wounds(field, legionary) == taken


def test_a_legionary_kills_a_heavy_swordsman_in_eleven_blows(field):
    (legionary,) = field.members(deploy(field))
    (swordsman,) = field.members(field.band(WalkerType.HEAVY_SWORDSMAN, 1, 45, 25, heading_for=(45, 30)))
    field.until(lambda: legionary.fighter.busy, 300)
    assert field.until(lambda: swordsman.fighter.dead, 300) == 12 + 10 * 24
    assert not legionary.fighter.busy
    assert field.until(lambda: not swordsman.kind, 300) == 128


def test_a_third_attacker_passes_by_and_the_second_strikes_from_behind(field):
    (victim,) = field.members(field.band(WalkerType.ELEPHANT, 1, 20, 20))
    tamers = [field.walker(WalkerType.LION_TAMER, 20, 20) for _ in range(3)]
    tamers[1].direction = 4
    for tamer in tamers:
        attack_on(field.c, tamer, tamer.tile)
    assert [bool(tamer.fighter.busy) for tamer in tamers] == [True, True, False]
    assert first_wounds(field, victim) == (15 - 5) + (15 + 4 - 5)


def test_a_fight_blocks_its_tile_while_it_lasts(field):
    (raider,) = field.members(field.band(WalkerType.RAIDER, 1, 20, 20))
    prefect = field.walker(WalkerType.PREFECT, 20, 20)
    attack_on(field.c, raider, raider.tile)
    rebuild(field.c)
    assert field.c.derived.ground[raider.tile] & FIGHTING == FIGHTING
    kill(field.c, prefect)
    assert field.c.derived.ground[raider.tile] & FIGHTING == 0


@pytest.mark.parametrize(
    ("kind", "attacked"),
    [
        (WalkerType.DOCTOR, True),
        (WalkerType.PROTESTER, True),
        (WalkerType.LABOUR_SEEKER, False),
        (WalkerType.NATIVE, False),
    ],
)
def test_whom_an_invader_attacks(field, kind, attacked):
    (raider,) = field.members(field.band(WalkerType.RAIDER, 1, 20, 20))
    other = field.walker(kind, 20, 20)
    attack_on(field.c, raider, raider.tile)
    assert other.fighter.busy == attacked


@pytest.mark.parametrize(
    ("kind", "missile", "wounds", "dies"),
    [
        (WalkerType.IMPERIAL_LEGIONARY, WalkerType.BOLT, 200, True),
        (WalkerType.ELEPHANT, WalkerType.BOLT, 192, False),
        (WalkerType.AXEMAN, WalkerType.JAVELIN, 17, False),
    ],
)
def test_missile_wounds(field, kind, missile, wounds, dies):
    (target,) = field.members(field.band(kind, 1, 28, 23))
    assert shoot(field.c, field.walker(WalkerType.SENTRY, 20, 20), missile)
    assert field.until(lambda: target.fighter.wounds, 100) == 8 * 15 // 4 + 1
    assert (target.fighter.wounds, target.fighter.dead) == (wounds, dies)


@pytest.mark.parametrize(
    ("tree", "on_wall", "target", "shoots"),
    [
        (0, False, 29, True),
        (0, False, 30, False),
        (23, False, 29, False),
        (23, True, 29, True),
        (24, True, 29, False),
    ],
)
def test_reach_and_line_of_fire(field, tree, on_wall, target, shoots):
    field.band(WalkerType.RAIDER, 1, target, 20)
    field.cover(Terrain.TREE, (tree, 20))
    field.cover(Terrain.WALL * on_wall, (20, 20))
    assert shoot(field.c, field.walker(WalkerType.SENTRY, 20, 20), WalkerType.JAVELIN) == shoots


@pytest.mark.parametrize(("layout", "wounds"), [(Layout.SQUARE, 1), (Layout.DOUBLE_LINE_X, 10)])
def test_a_square_shields_against_spears(field, layout, wounds):
    legion = deploy(field, layout=layout)
    band = field.band(WalkerType.SKIRMISHER, 1, 45, 23)
    assert first_wounds(field, field.members(legion)[0]) == wounds
    assert legion.under_fire and band.shot


def test_javelineers_shoot_from_their_standard_but_not_from_the_fort(field):
    legion = deploy(field, WalkerType.JAVELINEER)
    field.legion(WalkerType.JAVELINEER, x=5, y=50)
    near_legion, near_fort = (field.band(WalkerType.AXEMAN, 1, *spot) for spot in [(45, 22), (8, 42)])
    field.until(lambda: near_legion.under_fire, 200)
    assert near_legion.shooter == legion.id
    assert not near_fort.under_fire
