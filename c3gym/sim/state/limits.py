"""Capacities, and the types of fields that index tables.

The third part of such a type lists its valid values, which is how a loaded file is checked.
"""

from typing import Annotated

import numpy as np

MAX_SIDE = 160
MAX_TILES = (MAX_SIDE + 2) ** 2
MAX_BUILDINGS = 2000
MAX_WALKERS = 1000
MAX_FORMATIONS = 50
MAX_PATH = 500
MAX_EMPIRE_CITIES = 41
MAX_ROUTES = 20
MAX_SCHEDULED = 20  # requests, invasions, price changes and demand changes, each

TICKS_A_DAY = 50
DAYS_A_MONTH = 16
MONTHS_A_YEAR = 12
DAYS_A_YEAR = DAYS_A_MONTH * MONTHS_A_YEAR

ON_MAP = "a tile of the map, or 0 for none"

# In all of these 0 means none.
TileId = Annotated[int, np.int16, ON_MAP]
BuildingId = Annotated[int, np.int16, range(MAX_BUILDINGS)]
WalkerId = Annotated[int, np.int16, range(MAX_WALKERS)]
FormationId = Annotated[int, np.uint8, range(MAX_FORMATIONS)]
EmpireCityId = Annotated[int, np.uint8, range(MAX_EMPIRE_CITIES)]

RouteId = Annotated[int, np.uint8, range(MAX_ROUTES)]
Direction = Annotated[int, np.uint8, range(8)]  # clockwise from north, which is y - 1
Month = Annotated[int, np.uint8, range(MONTHS_A_YEAR)]
Percent = Annotated[int, np.int16, range(101)]
