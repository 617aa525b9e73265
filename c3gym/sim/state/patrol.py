"""Working space for the search of a need-scored route.

The search numbers the tiles (spots) and needy buildings (prospects) as it meets them, so that a set of
either is only a few words long.
"""

from c3gym.data.records import I16, I32, I64, U8, Flag, Record, Table, table
from c3gym.sim.state.limits import MAX_BUILDINGS, MAX_TILES

BEAM = 64
TRAILS = 3 * BEAM + 4
LONGEST_PATROL = 52
SPOTS = 1024  # a search treats any further tiles as blocked
SPOT_WORDS = SPOTS // 64
PROSPECT_WORDS = MAX_BUILDINGS // 64 + 1
MARKET_ITEMS = 8


class Spot(Record):
    tile: I16
    surveyed: Flag
    beside: Table[I16] = table(4)  # spots, clockwise from the heading; 0 where there is no way


class Sighting(Record):
    """A building that the search has met."""

    building: I16
    prospect: I16  # 0 if it needs nothing


class Prospect(Record):
    wants: Table[I16] = table(MARKET_ITEMS)


class BySpot(Record):
    of: Table[I64] = table(SPOTS)


class ByTrail(Record):
    of: Table[I64] = table(TRAILS)


class Trails(Record):
    """The partial routes of one length, in direction order."""

    spot: Table[I16] = table(TRAILS)  # where each ends
    exits: Table[U8] = table(TRAILS)  # a bit for each of its spot's `beside` that is still open
    score: Table[I32] = table(TRAILS)
    trodden: Table[ByTrail] = table(SPOT_WORDS)
    served: Table[ByTrail] = table(PROSPECT_WORDS)
    sold: Table[ByTrail] = table(MARKET_ITEMS)


class Branches(Record):
    of: Table[I16] = table(TRAILS)  # 4 * the trail that it grew from + the turn that it took


class Patrol(Record):
    spots_used: I32
    sightings_used: I32
    prospects_used: I32
    market_stock: Table[I32] = table(MARKET_ITEMS)
    beam: Table[I16] = table(TRAILS)  # the trails that go on
    beam_scores: Table[I32] = table(TRAILS)
    # An entry in these two is valid only if the spot or sighting that it names agrees.
    spot_of: Table[I16] = table(MAX_TILES)
    sighting_of: Table[I16] = table(MAX_BUILDINGS)
    spots: Table[Spot] = table(SPOTS)
    sightings: Table[Sighting] = table(MAX_BUILDINGS)
    need: Table[I32] = table(MAX_BUILDINGS)  # by prospect
    prospects: Table[Prospect] = table(MAX_BUILDINGS)
    in_reach: Table[BySpot] = table(PROSPECT_WORDS)  # the set of prospects served from each spot
    trails: Table[Trails] = table(2)  # of even and of odd lengths
    branches: Table[Branches] = table(LONGEST_PATROL + 1)
