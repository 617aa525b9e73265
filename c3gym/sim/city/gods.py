"""The five gods' moods and wrath, and when they act on them."""

from c3gym.data.building_types import BuildingType
from c3gym.data.records import constant
from c3gym.sim.arithmetic import band, clamp, sign
from c3gym.sim.chronicle import log
from c3gym.sim.city.difficulty import NEUTRAL_MOOD
from c3gym.sim.city.miracles import bless, major_curse, minor_curse
from c3gym.sim.jit import rule, unit
from c3gym.sim.luck import Luck, luck
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.city import CityState
from c3gym.sim.state.government import GODS, God

NOBODY = -1
DRAWS = 8  # each day one of these; those beyond the gods draw nobody

FESTIVAL_GLOW = 12  # less the months since the god's festival
LONGEST_MEMORY = 40  # months
MOST_TEMPLES, FEWEST_TEMPLES = 50, -25
SMALL_POPULATIONS = constant([99, 199, 299, 399, 499])
LOWEST_TARGETS = constant([50, 40, 30, 20, 10, 0])

BAD_MOODS = constant([9, 19, 39])
WRATH_GAINS = constant([5, 2, 1, 0])
DISPLEASED = 40
MINOR_WRATH, MAJOR_WRATH = 20, 50
MINOR_RELIEF, MAJOR_RELIEF = 12, 30  # the mood that a curse restores
TRUCE_MONTHS = 3  # after a festival
FIRST_CURSED_RANK = 4  # in the campaign, lower ranks are spared major curses


@rule
def _temples(c: CityState, god: int) -> int:
    standing = c.culture.standing
    return standing[BuildingType.SMALL_TEMPLE_CERES + god] + standing[BuildingType.LARGE_TEMPLE_CERES + god]


@rule
def _stands_out(c: CityState, direction: int) -> int:
    """The god with strictly the most temples, or for direction -1 the fewest. Venus never notices."""
    found, record = 0, direction * _temples(c, 0)
    for god in range(1, GODS):
        temples = direction * _temples(c, god)
        if temples >= record:
            found, record = god if temples > record else NOBODY, temples
    return NOBODY if found == God.VENUS else found


@rule
def _update_moods(c: CityState) -> None:
    favoured, slighted = _stands_out(c, 1), _stands_out(c, -1)
    floor = LOWEST_TARGETS[band(SMALL_POPULATIONS, c.people.population)]
    for god in range(GODS):
        deity = c.gods[god]
        target = c.culture.gods[god] + FESTIVAL_GLOW - min(deity.months_since_festival, LONGEST_MEMORY)
        target += MOST_TEMPLES * (god == favoured) + FEWEST_TEMPLES * (god == slighted)
        deity.target = clamp(target, floor, 100)
        deity.mood += sign(deity.target - deity.mood)
        if deity.mood > NEUTRAL_MOOD:
            deity.curse_given = False
        elif deity.mood < NEUTRAL_MOOD:
            deity.blessing_given = False


@rule
def _brood(c: CityState, god: int) -> None:
    deity = c.gods[god]
    if deity.mood >= NEUTRAL_MOOD:
        deity.wrath = 0
        return
    gain = WRATH_GAINS[band(BAD_MOODS, deity.mood)]
    if gain and not deity.wrath:
        log(c, News.GOD_ANGRY, god, 0, 0)
    deity.wrath = min(deity.wrath + gain, MAJOR_WRATH)


@rule
def _angriest(c: CityState) -> int:
    """The god with the most wrath, or failing that the most displeased one."""
    angriest = saddest = 0
    for god in range(1, GODS):
        if c.gods[god].wrath > c.gods[angriest].wrath:
            angriest = god
        if c.gods[god].mood < c.gods[saddest].mood:
            saddest = god
    if c.gods[angriest].wrath > 0:
        return angriest
    return saddest if c.gods[saddest].mood < DISPLEASED else NOBODY


@rule
def _act(c: CityState, god: int) -> None:
    deity = c.gods[god]
    if deity.mood >= 100 and not deity.blessing_given:
        if c.rules.blessing_resets_mood:  # the climb back to 100 is then what spaces the blessings out
            deity.mood = NEUTRAL_MOOD
        else:
            deity.blessing_given = True
        log(c, News.BLESSING, god, 0, 0)
        bless(c, god)
    elif deity.months_since_festival <= TRUCE_MONTHS:
        return
    elif deity.wrath >= MINOR_WRATH and not deity.curse_given:
        deity.curse_given = True
        deity.wrath, deity.mood = 0, deity.mood + MINOR_RELIEF
        log(c, News.MINOR_CURSE, god, 0, 0)
        minor_curse(c, god)
    elif deity.wrath >= MAJOR_WRATH:
        if c.scenario.campaign and c.scenario.rank < FIRST_CURSED_RANK:
            deity.curse_given = False
            return
        deity.wrath, deity.mood = 0, deity.mood + MAJOR_RELIEF
        log(c, News.MAJOR_CURSE, god, 0, 0)
        major_curse(c, god)


@unit
def update_gods(c: CityState) -> None:
    _update_moods(c)
    drawn = luck(c, Luck.GOD, DRAWS)
    if drawn < GODS:
        _brood(c, drawn)
    if c.clock.day == 0:
        for god in range(GODS):
            c.gods[god].months_since_festival += 1
        acting = drawn if drawn < GODS else _angriest(c)
        if acting != NOBODY and c.scenario.gods_act:
            _act(c, acting)
