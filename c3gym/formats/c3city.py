"""Our own saves: a zip of city.json, with every single value by name, and a .npy file for each table."""

import io
import json
import zipfile
import zlib
from enum import EnumType
from typing import Any, get_args

import numpy as np

from c3gym.errors import FormatError, lookup, unknown
from c3gym.formats.check import require
from c3gym.formats.fields import Field, fields
from c3gym.formats.files import naming
from c3gym.sim.state.city import CityState

FORMAT = "c3city"
VERSION = 1
SETTINGS = "city.json"
MAGIC = b"PK\x03\x04"
MAX_MEMBERS = 2000
MAX_SETTINGS_BYTES = 256 << 10
MAX_UNPACKED_BYTES = 32 << 20


def _names(field: Field) -> Any:
    valid = get_args(field.hint)[-1]
    return valid if isinstance(valid, EnumType) else None


def pack(c: CityState) -> bytes:
    """The same city always gives the same bytes."""
    values, members = {}, {}
    for field in fields(c):
        if field.values.ndim:
            array = io.BytesIO()
            np.lib.format.write_array(array, np.ascontiguousarray(field.values), allow_pickle=False)
            members[f"{field.name}.npy"] = array.getvalue()
        else:
            value, names = field.values.item(), _names(field)
            values[field.name] = names(value).name.lower() if names else value
    settings = json.dumps({"format": FORMAT, "version": VERSION, "city": values}, indent=1).encode()
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in {SETTINGS: settings, **members}.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _read_members(content: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = archive.infolist()
            size = sum(member.file_size for member in members)
            require(len(members) <= MAX_MEMBERS and size <= MAX_UNPACKED_BYTES, "too large to be a city")
            plain = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
            require(all(member.compress_type in plain for member in members), "unknown compression")
            # Asking for the stated size caps what a member that understates it can unpack.
            return {member.filename: archive.open(member).read(member.file_size + 1) for member in members}
    except FormatError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError) as error:
        raise FormatError(f"the archive is truncated or damaged ({error})") from None


def _read_settings(content: bytes | None) -> dict[str, Any]:
    if content is None:
        raise FormatError(f"this zip is no saved city: it has no {SETTINGS}")
    require(len(content) <= MAX_SETTINGS_BYTES, f"{SETTINGS} is too large")
    try:
        settings = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise FormatError(f"{SETTINGS} is not valid JSON: {error}") from None
    require(isinstance(settings, dict) and settings.get("format") == FORMAT, "this is no saved city")
    if settings.get("version") != VERSION:
        found = f"{settings.get('version')!r:.20}"
        raise FormatError(f"it is of version {found} and this c3gym reads version {VERSION}; upgrade c3gym")
    require(isinstance(settings.get("city"), dict), f"{SETTINGS} holds no city")
    return settings["city"]


def _read_table(content: bytes) -> np.ndarray:
    """Unlike `np.load`, this allocates nothing on the word of the header."""
    stream = io.BytesIO(content)
    try:
        np.lib.format.read_magic(stream)
        shape, by_column, dtype = np.lib.format.read_array_header_1_0(stream)
        return np.frombuffer(stream.read(), dtype).reshape(shape, order="F" if by_column else "C")
    except Exception as error:  # the header goes through Python's parser, which raises all sorts
        raise FormatError(f"not a plain .npy array ({error!s:.80})") from None


def _store(field: Field, given: np.ndarray) -> None:
    require(given.dtype.kind in "biu", "must hold whole numbers")
    require(given.ndim == field.values.ndim, f"has {given.ndim} dimensions, not {field.values.ndim}")
    fits = all(length <= room for length, room in zip(given.shape, field.values.shape, strict=True))
    require(fits, f"has the shape {given.shape}; the limit is {field.values.shape}")
    # A table from a release in which it was shorter fills the start.
    start: Any = (*map(slice, given.shape), ...)
    place = field.values[start]
    place[...] = given
    require(place == given, "is out of range")


def unpack(c: CityState, content: bytes) -> None:
    """Fill a zeroed city, unchecked. A field that is newer than the file stays 0."""
    members = _read_members(content)
    values = _read_settings(members.pop(SETTINGS, None))
    known = []
    for field in fields(c):
        known.append(field.name)
        with naming(field.name):
            if f"{field.name}.npy" in members:
                _store(field, _read_table(members.pop(f"{field.name}.npy")))
            elif field.name in values:
                value = values.pop(field.name)
                if isinstance(value, str) and _names(field):
                    value = lookup(value, _names(field), "value", FormatError)
                require(isinstance(value, int), "must be a whole number")
                _store(field, np.asarray(value))
    for name in (*values, *members):
        raise FormatError(unknown(name.removesuffix(".npy"), known, "field"))
