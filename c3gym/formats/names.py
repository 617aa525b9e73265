"""c3.eng, the game's text, as a source of display names in the player's language."""

import re
from dataclasses import dataclass, fields

import numpy as np

from c3gym.data.building_types import BuildingType
from c3gym.data.houses import Level
from c3gym.data.resources import Resource
from c3gym.data.walkers import WalkerType
from c3gym.errors import FormatError
from c3gym.formats.files import FilePath, naming, read_bytes
from c3gym.formats.sav_file import game_text

INDEX_AT = 28
GROUPS = 1000
TEXT_AT = INDEX_AT + 8 * GROUPS
MAX_BYTES = 2 << 20
MAX_NAMES = 256  # in a group, since every kind of thing is numbered by a byte
STRING = re.compile(rb"[^\x00-\x1f][^\x00]*")  # some editions put control bytes between strings
NAME_GROUPS = (21, 23, 25, 28, 29, 32, 37, 64)


@dataclass(frozen=True)
class Names:
    """Each list is indexed by the thing's number, such as `buildings[BuildingType.WELL]`."""

    cities: list[str]
    resources: list[str]
    months: list[str]
    buildings: list[str]
    houses: list[str]
    ranks: list[str]
    enemies: list[str]
    walkers: list[str]

    def glossary(self) -> dict[str, str]:
        """The game's words for c3gym's names, such as "small_insula"."""
        lists = {
            WalkerType: self.walkers,
            BuildingType: self.buildings,
            Level: self.houses,
            Resource: self.resources,
        }
        return {
            member.name.lower(): names[member]
            for kind, names in lists.items()
            for member in kind
            if member < len(names) and member.name != "NONE"
        }


def read_names(path: FilePath, encoding: str = "cp1252") -> Names:
    """`encoding` is the edition's Windows code page, such as cp1251 for c3.rus."""
    content = read_bytes(path, MAX_BYTES)
    with naming(path):
        if len(content) <= TEXT_AT:
            raise FormatError("this is not a c3.eng: it is too short to hold any text")
        text = content[TEXT_AT:]
        offsets, used = np.frombuffer(content, "<i4", 2 * GROUPS, INDEX_AT).reshape(GROUPS, 2).T
        starts = offsets[used != 0]
        if np.any(np.diff([0, *starts.tolist(), len(text)]) < 0):
            raise FormatError("this is not a whole c3.eng: its index does not fit its text")
        lists = []
        for field, group in zip(fields(Names), NAME_GROUPS, strict=True):
            if not used[group]:
                raise FormatError(f"it lacks group {group}, the names of {field.name}")
            end = offsets[group + 1 :][used[group + 1 :] != 0].min(initial=len(text))
            strings = STRING.findall(text[offsets[group] : end])[:MAX_NAMES]
            lists.append([game_text(string[:200], encoding) for string in strings])
        return Names(*lists)
