"""Solid shapes. Lengths are in tiles: x runs to the lower right, y to the lower left, and z up."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

from c3gym.render.art.palette import Paint
from c3gym.sim.state.scenario import Climate

Point = tuple[float, float, float]
FILM = 0.006  # lifts a flat shape off what it lies on


class Model:
    """A list of painted triangles."""

    def __init__(self, climate: int = Climate.CENTRAL) -> None:
        self.climate = Climate(climate)
        self.points: list[Point] = []
        self.paints: list[Paint] = []

    @contextmanager
    def at(self, x: float, y: float, z: float = 0, turn: float = 0, scale: float = 1) -> Iterator[None]:
        """Scale what is drawn inside, turn it clockwise by so many quarters, and move it."""
        first = len(self.points)
        yield
        cos, sin = scale * math.cos(turn * math.pi / 2), scale * math.sin(turn * math.pi / 2)
        self.points[first:] = [
            (x + u * cos - v * sin, y + u * sin + v * cos, z + w * scale) for u, v, w in self.points[first:]
        ]

    @contextmanager
    def turned(self, quarters: float, side: float) -> Iterator[None]:
        """Turn what is drawn inside about the middle of a square footprint."""
        with self.at(side / 2, side / 2, turn=quarters), self.at(-side / 2, -side / 2):
            yield

    def walls(self, x: float, y: float, w: float, d: float) -> Iterator[float]:
        """The length of each wall of a rectangle, south first. Meanwhile that wall runs along y = 0."""
        for turn, corner, length in (
            (0, (x, y + d), w),
            (3, (x + w, y + d), d),
            (2, (x + w, y), w),
            (1, (x, y), d),
        ):
            with self.at(*corner, turn=turn):
                yield length

    def face(self, paint: Paint, *corners: Point) -> None:
        """A convex polygon."""
        for one, other in pairwise(corners[1:]):
            self.points += (corners[0], one, other)
            self.paints.append(paint)

    def flat(self, paint: Paint, x: float, y: float, w: float, d: float, z: float = FILM) -> None:
        self.face(paint, (x, y, z), (x + w, y, z), (x + w, y + d, z), (x, y + d, z))

    def disc(self, paint: Paint, x: float, y: float, radius: float, z: float = 2 * FILM) -> None:
        self.lathe(paint, x, y, [(radius, z), (0, z)], 16)

    def panel(self, paint: Paint, x: float, z: float, w: float, h: float, y: float = FILM) -> None:
        """An upright rectangle, centred on x."""
        self.face(paint, (x - w / 2, y, z), (x + w / 2, y, z), (x + w / 2, y, z + h), (x - w / 2, y, z + h))

    def arch(self, paint: Paint, x: float, z: float, w: float, h: float, y: float = FILM) -> None:
        """A panel with a round top."""
        r, angles = w / 2, [math.pi * i / 6 for i in range(7)]
        top = [(x + r * math.cos(a), y, z + h - r + r * math.sin(a)) for a in angles]
        self.face(paint, (x - r, y, z), (x + r, y, z), *top)

    def loft(self, paint: Paint, lower: Sequence[Point], upper: Sequence[Point]) -> None:
        """The band between two lines of as many points."""
        for (a, b), (c, d) in zip(pairwise(lower), pairwise(upper), strict=True):
            self.face(paint, a, b, d, c)

    def box(self, paint: Paint, x: float, y: float, w: float, d: float, h: float, z: float = 0) -> None:
        ring = [(x, y), (x + w, y), (x + w, y + d), (x, y + d), (x, y)]
        self.loft(paint, [(*p, z) for p in ring], [(*p, z + h) for p in ring])
        self.flat(paint, x, y, w, d, z + h)

    def post(self, paint: Paint, x: float, y: float, thickness: float, h: float, z: float = 0) -> None:
        """A square box, centred on (x, y)."""
        self.box(paint, x - thickness / 2, y - thickness / 2, thickness, thickness, h, z)

    def beam(self, paint: Paint, start: Point, end: Point, thickness: float, sides: int = 4) -> None:
        """A rod between any two points."""
        dx, dy, dz = (b - a for a, b in zip(start, end, strict=True))
        run, length = math.hypot(dx, dy), math.hypot(dx, dy, dz)
        ux, uy = (-dy / run, dx / run) if run else (1, 0)
        axes = list(zip((ux, uy, 0), (-dz * uy / length, dz * ux / length, run / length), strict=True))
        angles = [math.tau * (i + 0.5) / sides for i in range(sides + 1)]
        ring = [[0.6 * thickness * (u * math.cos(a) + v * math.sin(a)) for u, v in axes] for a in angles]
        near, far = ([(x + a, y + b, z + c) for a, b, c in ring] for x, y, z in (start, end))
        self.loft(paint, near, far)
        if sides > 4:
            self.face(paint.shade(1.45), *far[1:])

    def lathe(
        self,
        paint: Paint,
        x: float,
        y: float,
        profile: Sequence[tuple[float, float]],
        sides: int = 10,
        arc: tuple[float, float] = (0, 1),
    ) -> None:
        """Spin a profile of (radius, height) about the vertical, over a part of the circle from east."""
        angles = [math.tau * (arc[0] + (arc[1] - arc[0]) * i / sides) for i in range(sides + 1)]
        spokes = [(math.cos(a), math.sin(a)) for a in angles]
        rings = [[(x + r * cos, y + r * sin, z) for cos, sin in spokes] for r, z in profile]
        for lower, upper in pairwise(rings):
            self.loft(paint, lower, upper)

    def drum(self, paint: Paint, x: float, y: float, radius: float, h: float, z: float = 0) -> None:
        self.lathe(paint, x, y, [(radius, z), (radius, z + h), (0, z + h)], 6 if radius < 0.09 else 16)

    def cone(self, paint: Paint, x: float, y: float, radius: float, h: float, z: float = 0) -> None:
        self.lathe(paint, x, y, [(radius, z), (0, z + h)], 6 if radius < 0.09 else 12)

    def dome(self, paint: Paint, x: float, y: float, radius: float, z: float, squash: float = 0.85) -> None:
        angles = [math.pi * i / 8 for i in range(5)]
        self.lathe(
            paint, x, y, [(radius * math.cos(a), z + squash * radius * math.sin(a)) for a in angles], 16
        )

    def ball(self, paint: Paint, x: float, y: float, z: float, radius: float, squash: float = 1) -> None:
        steps = 3 if radius < 0.1 else 5
        angles = [math.pi * i / steps for i in range(steps + 1)]
        profile = [(radius * math.sin(a), z - squash * radius * math.cos(a)) for a in angles]
        self.lathe(paint, x, y, profile, 2 * steps - 1)

    def roof(
        self, paint: Paint, x: float, y: float, w: float, d: float, z: float, gable: Paint | None = None
    ) -> None:
        """A roof whose ridge runs the longer way. It is hipped unless the gables have a paint."""
        if d > w:
            with self.at(x + w, y, turn=1):
                self.roof(paint, 0, 0, d, w, z, gable)
            return
        eave, top = 0.045, z + 0.06 + 0.21 * d
        left, right, back, front, middle = x - eave, x + w + eave, y - eave, y + d + eave, y + d / 2
        inset = 0 if gable else d / 2 + eave
        ridge = (left + inset, middle, top), (right - inset, middle, top)
        for edge in (back, front):
            self.face(paint, (left, edge, z), (right, edge, z), ridge[1], ridge[0])
        for end, wall, peak in ((left, x, ridge[0]), (right, x + w, ridge[1])):
            if gable:
                self.face(gable, (wall, back, z), (wall, front, z), (wall, middle, top))
            else:
                self.face(paint, (end, back, z), (end, front, z), peak)
        if right - left - 2 * inset > 0.05:
            self.beam(Paint(paint.shade(1.15).colour), *ridge, 0.035)
