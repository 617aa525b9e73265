"""Writers of the game's formats, for test files of our own making, and the ways to open a file."""

from types import SimpleNamespace

import numpy as np

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDING_MODELS, BUILDINGS
from c3gym.data.houses import HOUSE_MODELS
from c3gym.data.records import allocate
from c3gym.data.resources import EXPORT_PRICES, IMPORT_PRICES, Resource
from c3gym.formats import load_city
from c3gym.formats.sav_layout import EMPIRE_OBJECT, MAP_CHUNKS, SAVE_CHUNKS
from c3gym.scenarios import load_scenario, start_city
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Terrain

SIDE, CORNER = 40, 61
LONGEST_COPY = 518


def opened(path, **options):
    c = allocate(CityState, 1)[0]
    load_city(c, path, **options)
    return c


def started(scenario, map_seed=0, event_seed=0):
    c = allocate(CityState, 1)[0]
    start_city(c, load_scenario(scenario), map_seed, event_seed)
    return c


def bits(value, count):
    return f"{value:0{count}b}"[::-1]


def implode(data):
    """Literals, and the longest kind of copy for runs of one byte."""
    out, at = [], 0
    while at < len(data):
        ahead = data[at : at + LONGEST_COPY]
        run = len(ahead) - len(ahead.lstrip(data[at - 1 : at])) if at else 0
        if run >= 264:
            out.append("1" + "0000000" + bits(run - 264, 8) + "11" + bits(0, 6))
            at += run
        else:
            out.append("0" + bits(data[at], 8))
            at += 1
    stream = "".join(out) + "1" + "0000000" + "1" * 8
    return (
        bytes([0, 6]) + np.packbits(np.frombuffer(stream.encode(), np.uint8) & 1, bitorder="little").tobytes()
    )


class Draft(SimpleNamespace):
    """A file's chunks as writable arrays, for a bare 40x40 map with a road along y = 10."""

    def __init__(self, chunks):
        super().__init__(chunks=chunks, **{c.name: np.zeros((), c.item) for c in chunks if c.name})
        self.set("scenario", width=SIDE, height=SIDE, origin=CORNER * 163, padding=162 - SIDE, start_year=-50)
        self.set("scenario", entry_y=10, exit_x=SIDE - 1, exit_y=10, river_entry_x=-1, river_exit_x=-1)
        self.set("scenario", funds=5000, permits=1, invasion_x=-1, milestone_years=[10, 20, 30])
        self.terrain[:] = Terrain.TREE | Terrain.WATER
        self.area("terrain", 0, 0, SIDE)[:] = 0
        self.area("terrain", 0, 0, SIDE)[10] = Terrain.ROAD

    def set(self, chunk, slot=(), /, **values):
        for name, value in values.items():
            getattr(self, chunk)[name][slot] = value

    def area(self, grid, x, y, side=1):
        return getattr(self, grid)[CORNER + y : CORNER + y + side, CORNER + x : CORNER + x + side]

    def build(self, number, kind, x, y, **values):
        kind = BuildingType[kind.upper()]
        side = int(BUILDINGS[kind].side) + values.get("merged", 0)
        self.set("buildings", number, **{"status": 1, "kind": kind, "x": x, "y": y, "side": side} | values)
        self.area("building_grid", x, y, side)[:] = number
        self.area("terrain", x, y, side)[:] = Terrain.BUILDING

    def content(self, compressed=False):
        parts = []
        for chunk in self.chunks:
            raw = getattr(self, chunk.name).tobytes() if chunk.name else bytes(np.dtype(chunk.item).itemsize)
            if chunk.packed:
                raw = implode(raw) if compressed else raw
                parts.append((len(raw) if compressed else 0x80000000).to_bytes(4, "little"))
            parts.append(raw)
        return b"".join(parts)

    def write(self, path, compressed=False):
        path.write_bytes(self.content(compressed))
        return path


def small_save():
    """A hamlet in June of its third year, with stocked stores, a trade route and two walkers."""
    save = Draft(SAVE_CHUNKS)
    save.version[()], save.is_custom[()] = 102, 1
    save.set("clock", year=-48, month=5, day=3, tick=20)
    save.build(
        1, "small_hovel", 4, 11, merged=1, residents=40, happiness=60, house_stock=[30, 0, 0, 7, 1, 2, 3, 4]
    )
    save.buildings["services"][1, [0, 17]] = 90, 45
    save.build(2, "granary", 10, 11, workers=6, storage=1)
    save.buildings["granary_stock"][2, :2] = 1900, 500
    save.build(3, "warehouse", 15, 11, storage=2, next_part=4)
    for bay in range(8):
        x, y = 15 + (bay + 1) % 3, 11 + (bay + 1) // 3
        save.build(4 + bay, "warehouse_space", x, y, previous_part=3 + bay, next_part=(5 + bay) % 12)
    save.set("buildings", 6, variant=Resource.POTTERY, loads=3)
    save.storage["orders"][2, Resource.CLAY] = 1
    save.build(12, "pottery_workshop", 20, 8, loads=2, progress=120, workers=10, labour_access=90, walker=1)
    save.build(13, "well", 6, 12)
    save.build(14, "prefecture", 8, 9, workers=6, labour_access=90, walker=2)
    save.set(
        "figures", 1, status=1, kind=4, x=19, y=10, activity=21, cargo=Resource.POTTERY, home=12, target=3
    )
    save.set("figures", 1, destination_x=15, destination_y=10, origin_x=20, origin_y=10)
    save.set("figures", 2, status=1, kind=10, x=9, y=10, activity=72, roam_phase=1, home=14)
    save.city["census"][20:30] = 4
    save.set("city", population=40, treasury=4321, tax_rate=9, wage=33, rome_wage=30, sentiment=60, health=50)
    save.set(
        "city", favor=47, god_mood=[50, 51, 52, 53, 54], plebeian_taxes=12, patrician_taxes=5, last_wages=77
    )
    save.city["labour"]["priority"][1] = 1
    save.set("prices", ..., import_price=IMPORT_PRICES, export_price=EXPORT_PRICES)
    save.set("empire_cities", 1, in_use=1, partner=1)
    save.set("empire_cities", 2, in_use=1, partner=2, name=3, route=4, is_open=1, cost=700)
    save.empire_cities["sells"][1, Resource.CLAY] = save.empire_cities["buys"][2, Resource.POTTERY] = 1
    save.quotas[4, Resource.POTTERY] = 25
    return save


def small_map():
    """A map with a native village, a herd, a request and two invasions."""
    file = Draft(MAP_CHUNKS)
    file.set(
        "scenario", subtitle=b"Tr\xe8s petit\0stale", empire=3, climate=2, herd_x=[30, 0, 0, 0], herd_y=30
    )
    file.set("scenario", hut_picture=500, meeting_picture=510, field_picture=520)
    file.set("scenario", population_goal_on=1, population_goal=1500, rating_goals=[30, 40, 50, 60])
    file.set("scenario", rating_goals_on=[1, 0, 0, 1], request_month=200, invasion_month=200)
    for x, y, side, picture in [
        (5, 30, 2, 510),
        (9, 30, 1, 500),
        (9, 32, 1, 501),
        (2, 30, 1, 520),
        (20, 20, 1, 7),
    ]:
        file.area("terrain", x, y, side)[:], file.area("pictures", x, y, side)[:] = Terrain.BUILDING, picture
    for name, value in {"year": 2, "resource": Resource.OIL, "amount": 10, "years_allowed": 3}.items():
        file.scenario[f"request_{name}"][0] = value
    for name, values in {"year": [4, 6], "kind": [2, 1], "men": [20, 8]}.items():
        file.scenario[f"invasion_{name}"][:2] = values
    return file


def empire_file(number=3):
    """Our city, one partner by sea, five months of marching and an invasion path."""
    objects = np.zeros((40, 200), EMPIRE_OBJECT)
    things = [
        {"kind": 1, "partner": 1, "sells": [Resource.FRUIT, Resource.IRON] + [0] * 8},
        {"kind": 1, "partner": 2, "name": 5, "route": 2, "cost": 900, "buys": [Resource.WEAPONS] + [0] * 7},
        {"kind": 5, "route": 2},
        *[{"kind": 3, "path": 1, "years_ahead": years} for years in (1, 2)],
        *[{"kind": kind} for kind in (6, 7) * 5],
    ]
    things[1]["quota_masks"] = [0, 1 << Resource.WEAPONS, 1 << Resource.WEAPONS]
    for slot, thing in enumerate(things):
        for name, value in (thing | {"in_use": 1}).items():
            objects[name][number, slot] = value
    return bytes(1280) + objects.tobytes()


def model_text():
    """Our own tables, laid out as the game's file is, with its braces in the notes and its ragged ends."""
    lines = ["Notes: a record goes between { and }, as in {,1,2}", "ALL BUILDINGS"]
    for n, model in enumerate(BUILDING_MODELS):
        lines.append(f"{n},Type {n},{{,{','.join(map(str, model.tolist()))},0,0,}},")
    lines.append("ALL HOUSES")
    for n, model in enumerate(HOUSE_MODELS):
        row = list(model.tolist())
        numbers = [*row[:6], 1, *row[6:14], 25, 0, *row[14:]]
        lines.append(f"House {n},{{,{','.join(map(str, numbers))},,0.5,a note, 12")
    return "\n".join(lines) + "\n"


def names_file():
    """Each group of 1 to 70 holds "g<group> s<position>" six times, with padding between the strings."""
    index, text = np.zeros((1000, 2), "<i4"), b""
    for group in range(1, 71):
        index[group] = len(text), 1
        text += b"".join(f"g{group} s{n} é".encode("cp1252") + b"\0\0\x01" for n in range(6))
    return b"C3 textfile.".ljust(28, b"\0") + index.tobytes() + text
