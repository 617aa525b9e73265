"""What a picture can be asked to look like."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from numbers import Integral
from typing import Any, Self

from c3gym.errors import lookup, unknown
from c3gym.render.camera import ZOOMS
from c3gym.render.overlays import OVERLAYS

VIEWS = ("isometric", "top_down")
FRAMES = ("town", "map")
SMALLEST, LARGEST = 64, 8192  # a side, in pixels


def checked_size(size: Any) -> tuple[int, int]:
    """A width and a height, from a pair or from text such as "1280x720"."""
    sides = size
    if isinstance(size, str):
        sides = [int(side) if side.isdecimal() and len(side) < 9 else 0 for side in size.lower().split("x")]
    is_pair = isinstance(sides, list | tuple) and len(sides) == 2
    if not is_pair or not all(
        isinstance(side, Integral) and SMALLEST <= int(side) <= LARGEST for side in sides
    ):
        raise ValueError(f"a size is a width and a height from {SMALLEST} to {LARGEST}, not {size!r:.40}")
    return int(sides[0]), int(sides[1])


@dataclass(frozen=True)
class Options:
    """docs/rendering.md describes them."""

    size: tuple[int, int] = (640, 480)
    view: str = "isometric"
    frame: str = "town"
    zoom: int | None = None
    overlay: str | None = None
    panel: bool = True

    @classmethod
    def of(cls, given: Mapping[str, Any] | None) -> Self:
        names = [field.name for field in fields(cls)]
        if not isinstance(given, Mapping | None):
            raise ValueError(f"render options are a dict with any of {names}, not {given!r:.40}")
        for name in (given or {}).keys() - names:
            raise ValueError(unknown(name, names, "render option"))
        raw = cls(**given or {})
        if raw.zoom is not None and raw.zoom not in ZOOMS:
            raise ValueError(f"zoom is a tile's width in pixels, one of {ZOOMS}, not {raw.zoom!r:.40}")
        return cls(
            size=checked_size(raw.size),
            view=lookup(raw.view, VIEWS, "view"),
            frame=lookup(raw.frame, FRAMES, "frame"),
            zoom=None if raw.zoom is None else int(raw.zoom),
            overlay=None if raw.overlay is None else lookup(raw.overlay, list(OVERLAYS), "overlay"),
            panel=bool(raw.panel),
        )
