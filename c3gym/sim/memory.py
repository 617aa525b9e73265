"""Clears, copies, packs and hashes the part of a city's record that is in use."""

import hashlib
from collections.abc import Iterator
from typing import Any, get_origin

import numpy as np

from c3gym.data.buildings import BUILDING_MODELS
from c3gym.data.houses import HOUSE_MODELS
from c3gym.data.records import I32, U8, Record, Table, constant
from c3gym.sim.arithmetic import mix
from c3gym.sim.buildings.records import assign_roles, draw_risk_day, refresh_rosters
from c3gym.sim.jit import copy_items, raw_bytes, rule, unit, zero
from c3gym.sim.land.grid import DX, DY, tiles_within
from c3gym.sim.land.ground import refresh_ground, stale_desirability
from c3gym.sim.land.neighbours import forget_all_neighbours
from c3gym.sim.land.search import borrow_labels
from c3gym.sim.land.wards import layout_time
from c3gym.sim.state.building import Status
from c3gym.sim.state.city import CityState
from c3gym.sim.state.derived import Derived
from c3gym.sim.state.land import OFF_MAP
from c3gym.sim.walkers.crowd import join_crowd, mark_fighting, put_on_wheel, walkers


class Span(Record):
    """A run of bytes: `count` items, or as many as the field at byte `used` says."""

    start: I32
    item_bytes: I32
    used: I32  # -1 for a single item
    used_mask: I32  # for the field's low two bytes


def _tables(layout: type[Record], start: int) -> Iterator[tuple[int, int, int, int, int]]:
    """Each table that has a `used` field: a Span's values, then the table's end."""
    fields: Any = layout.dtype.fields
    for name, hint in layout.hints.items():
        dtype, offset = fields[name][:2]
        if get_origin(hint) is Table:
            if used := getattr(layout, name).used:
                mask = 0xFF if fields[used][0].itemsize == 1 else 0xFFFF
                first = start + offset
                yield first, dtype.base.itemsize, start + fields[used][1], mask, first + dtype.itemsize
        elif dtype.names:
            yield from _tables(hint, start + offset)


def spans_of(layout: type[Record], start: int, end: int) -> list[tuple[int, ...]]:
    """The spans between two bytes of a record. Fixed ones come first, as they hold the tables' lengths."""
    tables = [table for table in _tables(layout, 0) if start <= table[0] < end]
    gaps = zip([start, *(table[-1] for table in tables)], [*(table[0] for table in tables), end], strict=True)
    fixed: list[tuple[int, ...]] = [(first, last - first, -1, 0) for first, last in gaps if last > first]
    return fixed + [table[:-1] for table in tables]


DERIVED_AT = CityState.dtype.fields["derived"][1]  # type: ignore[index]
_STORED = spans_of(CityState, 0, DERIVED_AT)
SPANS = constant(_STORED + spans_of(CityState, DERIVED_AT, DERIVED_AT + Derived.dtype.itemsize), Span)
STORED_SPANS = len(_STORED)
ALL_SPANS = len(SPANS)


@rule
def span_length(memory: Table[U8], span: Span) -> int:
    if span.used < 0:
        return span.item_bytes
    return span.item_bytes * ((memory[span.used] | memory[span.used + 1] << 8) & span.used_mask)


@rule
def _zero_spans(c: CityState, first: int, last: int, tables: bool) -> None:
    memory = raw_bytes(c)
    for index in range(first, last):
        span = SPANS[index]
        if (span.used >= 0) == tables:
            for byte in range(span.start, span.start + span_length(memory, span)):
                memory[byte] = 0


@rule
def _forget_scratch(c: CityState) -> None:
    """Cached routes may stay: their keys describe the ground."""
    forget_all_neighbours(c)
    borrow_labels(c)
    c.scratch.all_changed, c.scratch.patrol.last_planned = layout_time(c), 0


@rule
def _reset_derived(c: CityState) -> None:
    derived = c.derived
    _zero_spans(c, STORED_SPANS, ALL_SPANS, False)
    derived.tiles, derived.stride = c.land.tiles, c.land.width + 2
    _zero_spans(c, STORED_SPANS, ALL_SPANS, True)
    derived.row_factor = (1 << 32) // derived.stride + 1
    for direction in range(8):
        derived.step[direction] = DY[direction] * derived.stride + DX[direction]
    for layer in range(len(derived.stamps)):
        derived.stamps[layer] = mix(c.land.width << 40 | c.land.height << 32)
    derived.first_free_building = derived.first_free_walker = 1
    _forget_scratch(c)


@unit
def clear_city(c: CityState, width: int, height: int) -> None:
    """Make an empty city on flat, clear land, with the standard tables. Fill it, then `rebuild` it."""
    _zero_spans(c, 0, STORED_SPANS, False)
    c.land.width, c.land.height, c.land.tiles = width, height, (width + 2) * (height + 2)
    c.buildings_used = c.walkers_used = 1
    _zero_spans(c, 0, STORED_SPANS, True)
    _reset_derived(c)
    for tile in range(c.land.tiles):
        c.land.terrain[tile] = OFF_MAP
    for tile in tiles_within(c, 0, 0, max(width, height), 0):
        c.land.terrain[tile] = 0
    copy_items(c.model.buildings, 0, BUILDING_MODELS, 0, len(BUILDING_MODELS))
    copy_items(c.model.houses, 0, HOUSE_MODELS, 0, len(HOUSE_MODELS))


@unit
def rebuild(c: CityState) -> None:
    """Work out `c.derived` from the rest of the city, and each building's roles and risk day."""
    _reset_derived(c)
    derived, side = c.derived, max(c.land.width, c.land.height)
    zero(c.buildings[0])
    for number in range(1, c.buildings_used):
        b = c.buildings[number]
        assign_roles(b)
        if b.status != Status.FREE:
            draw_risk_day(c, b)
            derived.records_held += 1
    refresh_ground(c, 0, 0, side, 0)
    for w in walkers(c):
        join_crowd(c, w)
        put_on_wheel(c, w)
        derived.routes_held += int(w.routed)
        if w.fighter.opponent:
            mark_fighting(c, w.tile)
    stale_desirability(c, 0, 0, side, 0)
    derived.records_changed = derived.rosters_stale = derived.access_stale = True
    derived.waterworks_stale = derived.house_water_stale = True
    refresh_rosters(c)


@unit
def copy_city(target: CityState, source: CityState) -> None:
    for index in range(ALL_SPANS):
        span, memory = SPANS[index], raw_bytes(source)
        copy_items(raw_bytes(target), span.start, memory, span.start, span_length(memory, span))
    _forget_scratch(target)


@rule
def span_bytes(memory: Table[U8], spans: Table[Span], count: int) -> int:
    """The size of the first `count` spans of a record."""
    total = 0
    for index in range(count):
        total += span_length(memory, spans[index])
    return total


@rule
def pack_spans(memory: Table[U8], spans: Table[Span], count: int, packed: Table[U8]) -> None:
    at = 0
    for index in range(count):
        length = span_length(memory, spans[index])
        copy_items(packed, at, memory, spans[index].start, length)
        at += length


@rule
def unpack_spans(memory: Table[U8], spans: Table[Span], packed: Table[U8]) -> None:
    at = 0
    for index in range(len(spans)):
        length = span_length(memory, spans[index])
        copy_items(memory, spans[index].start, packed, at, length)
        at += length


@unit
def packed_bytes(c: CityState, spans: int) -> int:
    """The size of the first `spans` spans: ALL_SPANS for a snapshot."""
    return span_bytes(raw_bytes(c), SPANS, spans)


@unit
def pack_city(c: CityState, spans: int, packed: Table[U8]) -> None:
    pack_spans(raw_bytes(c), SPANS, spans, packed)


@unit
def unpack_city(c: CityState, packed: Table[U8]) -> None:
    """Restore a snapshot that this build made. It is trusted, so it must never come from a file."""
    unpack_spans(raw_bytes(c), SPANS, packed)
    _forget_scratch(c)


def snapshot(c: CityState, spans: int = ALL_SPANS) -> np.ndarray:
    packed: Any = np.empty(packed_bytes(c, spans), np.uint8)
    pack_city(c, spans, packed)
    return packed


def digest(c: CityState) -> str:
    """A hash of all that decides the city's future."""
    return hashlib.sha256(snapshot(c, STORED_SPANS).data).hexdigest()[:32]
