"""The state of fighters, formations and armies."""

from typing import Annotated

import numpy as np

from c3gym.data.nations import Nation
from c3gym.data.records import I16, I32, I64, U8, Code, Flag, Record, Table, table
from c3gym.data.walkers import WalkerKind
from c3gym.sim.state.limits import (
    MAX_FORMATIONS,
    BuildingId,
    Direction,
    FormationId,
    Percent,
    TileId,
    WalkerId,
)
from c3gym.sim.state.scenario import TargetClass

MAX_LEGIONS = 6  # in formation slots 1 to 6
LEGION_MEN = 16
MAX_BAND = 52  # a third of the largest army, and the remainder


class Duty(Code):
    """What a soldier, sentry, invader, criminal, native or animal is doing."""

    RESTING = 0
    RETURNING = 1  # to its fort, tower or hut
    MARCHING = 2
    STANDING = 3  # at its place in the field; a sentry who is throwing
    HUNTING = 4
    ATTACKING = 5  # a native on the warpath
    FLEEING = 6
    REPORTING = 7  # a recruit bound for the academy, a sentry for his tower
    DISBANDING = 8
    DEPARTING = 9  # for a distant battle
    OFF_MAP = 10  # at a distant battle, or an invader who has yet to appear


class Company(Code):
    """The kinds of formation."""

    NONE = 0
    LEGION = 1
    BAND = 2
    HERD = 3


class Layout(Code):
    """Numbered as in the game's files."""

    SQUARE = 0
    DOUBLE_LINE_X = 1
    DOUBLE_LINE_Y = 2
    OPEN_LINE_X = 3
    OPEN_LINE_Y = 4
    MOP_UP = 6
    AT_REST = 7
    MOB = 8
    HERD = 9
    LOOSE_SQUARE = 11


class Fighter(Record):
    """The part of a walker that matters in a fight."""

    busy: Flag  # in melee or dead, so that the combat rules act for it
    dead: Flag
    duty: Annotated[int, np.uint8, Duty]
    formation: FormationId  # of a missile: its shooter's
    place: Annotated[int, np.uint8, range(LEGION_MEN)]
    facing: Direction  # in melee
    wounds: I16
    opponent: WalkerId
    second_opponent: WalkerId
    quarry: WalkerId
    hunter: WalkerId
    due: I32  # the tick of its next blow, or at which its corpse goes
    rest: I32  # the ticks of sleep that the melee interrupted
    loaded: I32  # the tick from which it can shoot


class Formation(Record):
    id: FormationId
    company: Annotated[int, np.uint8, Company]  # NONE in a free slot
    unit: WalkerKind
    layout: Annotated[int, np.uint8, Layout]
    men: Annotated[int, np.uint8, range(MAX_BAND + 1)]  # corpses included
    facing: Direction
    tile: TileId  # its leader's, at the last update
    spread: U8  # how far from there its farthest member was
    standard: TileId  # where it is to stand
    morale: Percent
    routed: Flag
    steady: Flag

    # Memories, in updates left.
    shot: U8
    under_fire: U8
    in_melee: U8
    shooter: FormationId
    updates: I32  # since a band came or a herd moved

    # Legions.
    fort: BuildingId
    former_layout: Annotated[int, np.uint8, Layout]  # before mopping up
    at_fort: Flag
    trained: Flag
    marked: Flag  # for imperial service
    away: Flag  # at a distant battle
    cursed: U8  # updates left
    months_out: U8
    influence_men: U8  # its strength and place as the enemy last saw them
    influence_tile: TileId

    # Bands.
    nation: Annotated[int, np.uint8, range(len(Nation))]
    army: U8  # shared by the bands of one invasion
    target_class: Annotated[int, np.uint8, TargetClass]
    target: BuildingId
    heading: Direction  # in which the army entered; in which a scared herd will move
    stage: U8  # updates into the cycle of advance, halt and regroup
    ignores_legions: Flag

    # Herds.
    scared: Flag
    provoked: Flag
    regrowth: U8

    members: Table[WalkerId] = table(MAX_BAND)  # the first `men`, as of the last head count


class CaesarsAnger(Record):
    days_until_army: I16  # 0 without a countdown
    siege_days: I16  # left
    armies_sent: I16
    army_size: I16  # before the difficulty's percentage
    men_gone: I16


class DistantBattle(Record):
    months_until: I16  # 0 unless Caesar is asking for troops
    enemy_strength: I16
    roman_strength: I16  # 0 unless troops were sent
    march: I16  # months from the battlefield
    months_to_return: I16
    months_lost: I16  # until the threatened city is retaken


class War(Record):
    # Head counts, taken twice a day.
    invaders: I16  # Caesar's soldiers count double, rebel gladiators not at all
    imperial_soldiers: I16
    soldiers: I16
    bands: I16
    outlaws: I16  # rioters, rebel gladiators and attacking natives
    alarm: Flag
    legions_out: Flag  # some legion is in the field

    warning_years: U8  # what the last warning said of the nearest invasion; 0 if none is announced
    influence_age: U8  # updates since the enemy looked at the legions
    arches_earned: I16
    arches_built: I16
    mars_kills: I16
    caesar: CaesarsAnger
    battle: DistantBattle

    # Natives.
    mission_worked: Flag
    native_attack_days: U8
    trespass: Flag
    chief_meeting: TileId
    claims_stamp: I64  # of the ground and the angry huts, when the trespass was last looked for

    formations_used: Annotated[int, np.int16, range(MAX_FORMATIONS + 1)]
    formations: Table[Formation] = table(MAX_FORMATIONS, "formations_used")
