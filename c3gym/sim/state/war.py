"""The state of fighters, formations and armies."""

from c3gym.data.records import I16, Flag, Record


class Fighter(Record):
    """The part of a walker that matters in a fight."""

    busy: Flag  # in melee or dead, so that the combat rules act for it
    wounds: I16


class War(Record):
    invaders: I16  # Caesar's soldiers count double, rebel gladiators not at all
    imperial_soldiers: I16
    soldiers: I16
    alarm: Flag
    arches_earned: I16
    arches_built: I16
    mars_kills: I16
    mission_worked: Flag
