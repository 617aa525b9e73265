"""Working space for the search of a need-scored route."""

from c3gym.data.records import I16, I32, I64, U8, Record, Table, table
from c3gym.sim.state.limits import MAX_BUILDINGS, MAX_TILES

BEAM = 64
TRAILS = 3 * BEAM + 4
LONGEST_PATROL = 52
PLACES = 2 * (LONGEST_PATROL + 2) ** 2 + MAX_BUILDINGS  # the tiles one step beyond any route, and buildings
SIGHTS = 1 << 14
MARKET_ITEMS = 8


class Place(Record):
    """A tile or building that the search has met. They are numbered as met, to keep sets of them short."""

    key: I16  # a tile, or MAX_TILES + a building's id
    first_sight: I16  # -1 until the tile is stepped on
    last_sight: I16
    beside: Table[I16] = table(4)  # clockwise from the heading; 0 where there is no way
    need: I32
    wants: Table[I16] = table(MARKET_ITEMS)


class Sight(Record):
    """One word of the set of needy buildings that are served from a tile."""

    word: I64
    bits: I64


class Trail(Record):
    """A partial route."""

    score: I32
    place: I16
    exits: U8  # a bit for each of the place's `beside` that is still open
    turns: Table[I64] = table(2)  # two bits a step
    sold: Table[I32] = table(MARKET_ITEMS)
    passed: Table[I64] = table(PLACES // 64 + 1)  # the set of tiles trodden and buildings served


class Patrol(Record):
    places_used: I32
    sights_used: I32
    trails_used: I32
    spares: I32
    market_stock: Table[I32] = table(MARKET_ITEMS)
    best_turns: Table[I64] = table(2)
    spare: Table[I16] = table(TRAILS)
    beam: Table[I16] = table(BEAM)  # trails, in direction order
    grown: Table[I16] = table(TRAILS)
    scores: Table[I32] = table(TRAILS)  # of the grown trails
    place_of: Table[I16] = table(MAX_TILES + MAX_BUILDINGS)  # valid only if that place has this key
    places: Table[Place] = table(PLACES)
    sights: Table[Sight] = table(SIGHTS)
    trails: Table[Trail] = table(TRAILS)
