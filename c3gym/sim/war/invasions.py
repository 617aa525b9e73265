"""Scheduled invasions, their warnings, and the raising of any army."""

from c3gym.data.nations import ENEMY_NATIONS, NATION_FACTS, BattleOrder, Nation
from c3gym.data.records import constant
from c3gym.sim.arithmetic import percent_of
from c3gym.sim.chronicle import log
from c3gym.sim.city.difficulty import ENEMY_PERCENT
from c3gym.sim.dates import months_until
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import Compass, x_of, y_of
from c3gym.sim.luck import Luck, luck
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Ground, Terrain
from c3gym.sim.state.limits import DAYS_A_MONTH, MAX_SCHEDULED, MONTHS_A_YEAR
from c3gym.sim.state.scenario import InvasionKind
from c3gym.sim.state.war import LEGION_MEN, Company, Duty, Layout
from c3gym.sim.walkers.crowd import wake_in
from c3gym.sim.war.battering import wreck
from c3gym.sim.war.distant_battles import call_for_troops
from c3gym.sim.war.formations import create_formation, enlist
from c3gym.sim.war.roll_call import count_heads
from c3gym.sim.war.towers import rouse_ballistas

MOST_MEN = 150
MOST_BANDS = 3  # of one kind of unit
BAND_TICKS = 200  # between the appearance of one band and the next
MAN_TICKS = 10
RANDOM_POINT = 8
MARS_ARMY = 23  # the scheduled armies have the numbers of their slots
CAESARS_ARMY = 24
IMPASSABLE = Terrain.TREE | Terrain.ROCK | Terrain.SLOPE
LAYOUTS = constant([Layout.MOB, Layout.SQUARE, Layout.LOOSE_SQUARE, Layout.DOUBLE_LINE_X])  # by BattleOrder


@rule
def invasion_tile(c: CityState, point: int) -> int:
    """An unset point passes to the next that is set, and with none the army comes by the city's exit."""
    points = c.scenario.invasion_points
    first = luck(c, Luck.INVASION_POINT, len(points)) if point == RANDOM_POINT else point
    for index in range(first, first + len(points)):
        if points[index % len(points)]:
            return points[index % len(points)]
    return c.land.exit


@rule
def _inwards(c: CityState, tile: int) -> int:
    if y_of(c, tile) == c.land.height - 1:
        return Compass.NORTH
    if y_of(c, tile) > 0 and x_of(c, tile) == 0:
        return Compass.EAST
    if y_of(c, tile) > 0 and x_of(c, tile) == c.land.width - 1:
        return Compass.WEST
    return Compass.SOUTH


@rule
def _raise_bands(
    c: CityState, nation: int, kind: int, men: int, tile: int, army: int, target: int, before: int
) -> int:
    """The bands of one kind of unit, which follow `before` others. Returns how many there now are."""
    bands = min((men + LEGION_MEN - 1) // LEGION_MEN, MOST_BANDS)
    heading, order = _inwards(c, tile), NATION_FACTS[nation].order
    layout = Layout.DOUBLE_LINE_Y if order == BattleOrder.DOUBLE_LINE and heading % 4 else LAYOUTS[order]
    for band in range(bands):
        slot = create_formation(c, Company.BAND, kind, layout, tile)
        if slot:
            f = c.war.formations[slot]
            f.nation, f.army, f.target_class, f.heading = nation, army, target, heading
            for man in range(men // bands + (0 if band else men % bands)):
                invader = enlist(c, f, tile)
                if invader:
                    c.walkers[invader].fighter.duty = Duty.OFF_MAP
                    wake_in(c, c.walkers[invader], BAND_TICKS * (before + band) + MAN_TICKS * (man + 1))
    return before + bands


@unit
def invade(c: CityState, kind: int, listed_men: int, tile: int, army: int, target: int) -> bool:
    """Bring an army to `tile`, unless it would have no men or cannot stand there."""
    men = min(percent_of(ENEMY_PERCENT[c.scenario.difficulty], listed_men), MOST_MEN)
    terrain = c.land.terrain[tile]
    if men <= 0 or terrain & IMPASSABLE or terrain & (Terrain.WATER | Terrain.ROAD) == Terrain.WATER:
        return False
    if c.derived.ground[tile] & Ground.BREAKABLE:
        wreck(c, tile)
    nation = Nation.BARBARIANS if kind == InvasionKind.UPRISING else ENEMY_NATIONS[c.scenario.enemy]
    if kind == InvasionKind.CAESAR:
        nation = Nation.CAESAR
        c.war.caesar.army_size, c.war.caesar.men_gone = listed_men, 0
    facts = NATION_FACTS[nation]
    second = percent_of(facts.second_percent, men)
    bands = _raise_bands(c, nation, facts.first, men - second, tile, army, target, 0)
    _raise_bands(c, nation, facts.second, second, tile, army, target, bands)
    log(c, News.INVASION, kind, men, tile)
    count_heads(c)
    rouse_ballistas(c)
    return True


@rule
def _warn(c: CityState, kind: int, months: int, warning_years: int) -> None:
    """Of an army that comes in so many months. Warnings due before the game began come in its first month."""
    years = (months + MONTHS_A_YEAR - 1) // MONTHS_A_YEAR
    if years <= warning_years:
        if months % MONTHS_A_YEAR == 0 or c.clock.days <= DAYS_A_MONTH:
            log(c, News.INVASION_WARNING, kind, years, 0)
        c.war.warning_years = min(c.war.warning_years, years) if c.war.warning_years else years


@unit
def start_invasions(c: CityState) -> None:
    """Month end: the armies and calls for troops that are due, and the warnings of those to come."""
    c.war.warning_years = 0
    for slot in range(MAX_SCHEDULED):
        invasion = c.scenario.invasions[slot]
        kind = invasion.kind
        months = months_until(c, invasion.year, invasion.month)
        if months > 0 and (kind == InvasionKind.ENEMY_ARMY or kind == InvasionKind.CAESAR):
            _warn(c, kind, months, invasion.warning_years)
        elif months == 0 and kind == InvasionKind.DISTANT_BATTLE:
            call_for_troops(c, invasion.men)
        elif months == 0 and kind != InvasionKind.NONE:
            tile = c.land.entry if kind == InvasionKind.CAESAR else invasion_tile(c, invasion.point)
            invade(c, kind, invasion.men, tile, slot, invasion.target)
