"""Working space for the search of a need-scored route, and what it remembers of earlier ones.

The search numbers the tiles (spots) and needy buildings (prospects) as it meets them, so that a set of
either is only a few words long.
"""

from c3gym.data.records import I16, I32, I64, U8, Flag, Record, Table, table
from c3gym.data.resources import MARKET_WARES
from c3gym.sim.state.limits import MAX_BUILDINGS, MAX_TILES

BEAM = 64
SHOOTS = 4 * BEAM
LONGEST_PATROL = 52
SPOTS = 1024  # a search treats any further tiles as blocked
SPOT_WORDS = SPOTS // 64
PROSPECT_WORDS = MAX_BUILDINGS // 64 + 1
BEAT_BUILDINGS = 120  # a search that meets more is not remembered


class Spot(Record):
    beside: Table[I16] = table(4)  # spots, clockwise from the heading; 0 where there is no way
    words: Table[U8] = table(4)  # the word of a set that holds each of them
    tile: I16
    surveyed: Flag
    opened: Flag  # those beside it are surveyed too


class Basket(Record):
    units: Table[I32] = table(len(MARKET_WARES))


class BySpot(Record):
    of: Table[I64] = table(SPOTS)


class Trail(Record):
    """A partial route."""

    beside: Table[I16] = table(4)  # of its last spot
    spot: I32
    score: I32
    trodden: Table[I64] = table(SPOT_WORDS)
    served: Table[I64] = table(PROSPECT_WORDS)


class Beam(Record):
    """The trails of one length, in direction order."""

    trails: Table[Trail] = table(BEAM)


class Lineage(Record):
    branches: Table[U8] = table(BEAM)  # by which each trail of one length came about


class Beat(Record):
    """The buildings that the searches for one building's walkers have met, and where they looked."""

    begun: I64  # on the layout's clock
    left: U8  # the rectangle, both corners included
    top: U8
    right: U8
    bottom: U8
    buildings_met: I32
    buildings: Table[I16] = table(BEAT_BUILDINGS)


class Patrol(Record):
    spots_used: I32
    buildings_met: I32
    prospects_used: I32
    last_planned: I32  # the walker
    school_class: I64  # counts them
    needs_hash: I64  # of all the prospects and their needs
    market_stock: Basket
    sales: Basket
    branches: Table[U8] = table(SHOOTS)  # 4 * a trail + the turn that it can take
    shoots: Table[I32] = table(SHOOTS)  # the trails one step longer, as yet only a branch and exits
    shoot_scores: Table[I32] = table(SHOOTS)
    beams: Table[Beam] = table(2)  # of even and of odd lengths
    lineage: Table[Lineage] = table(LONGEST_PATROL)
    spots: Table[Spot] = table(SPOTS)
    met: Table[I16] = table(MAX_BUILDINGS)
    spot_of: Table[I16] = table(MAX_TILES)  # 0 unless the tile is among `spots`
    prospect_of: Table[I16] = table(MAX_BUILDINGS)  # 0 unless the building is among `met`
    taught_by: Table[I64] = table(MAX_BUILDINGS)  # the last school class whose routes pass each building
    need: Table[I32] = table(64 * PROSPECT_WORDS)  # by prospect
    wants: Table[Basket] = table(64 * PROSPECT_WORDS)  # likewise, of a market trader
    in_reach: Table[BySpot] = table(PROSPECT_WORDS)  # the set of prospects served from each spot
    beats: Table[Beat] = table(MAX_BUILDINGS)
