"""Turns a model into a sprite: one depth buffer from the eye, one from the sun, then light and texture.

Both look down on the model, so in both the nearer of two points is simply the higher one.
"""

import math
from typing import NamedTuple

import numpy as np

from c3gym.data.records import F32, F64, I32, Record, Table, table
from c3gym.render.art.model import Model
from c3gym.render.art.palette import Grain
from c3gym.sim.jit import rule, unit

RISE = 1.2  # a height of one tile, in half tile widths on the screen
SUN_X, SUN_Y = -0.55, 0.62  # towards the sun, for each unit up
FINEST_TILE = 80  # sprites are drawn with tiles of at least so many pixels, then shrunk
SHADOW_OPACITY = 0.34
NOTHING = -9.0  # the height where no face is


class Sprite(NamedTuple):
    pixels: np.ndarray  # premultiplied 0xAARRGGBB, indexed [y, x]
    left: int  # of its first pixel, from the model's origin
    top: int


class Face(Record):
    corners: Table[F32] = table(9)
    normal: Table[F32] = table(3)
    colour: I32
    grain: I32


class Film(Record):
    """A view: a point lands on column `across . p - left` and row `down . p - top`."""

    across: Table[F64] = table(3)
    down: Table[F64] = table(3)
    left: I32
    top: I32
    width: I32
    height: I32


@rule
def _project(film: Film, x: float, y: float, z: float) -> tuple[float, float]:
    return (
        film.across[0] * x + film.across[1] * y + film.across[2] * z - film.left,
        film.down[0] * x + film.down[1] * y + film.down[2] * z - film.top,
    )


@unit
def _expose(faces: Table[Face], film: Film, heights: Table[F32], seen: Table[I32]) -> None:
    """Find the highest face at each pixel."""
    for number in range(len(faces)):
        p = faces[number].corners
        x0, y0 = _project(film, p[0], p[1], p[2])
        x1, y1 = _project(film, p[3], p[4], p[5])
        x2, y2 = _project(film, p[6], p[7], p[8])
        area = (x1 - x0) * (y2 - y0) - (x2 - x0) * (y1 - y0)
        if abs(area) < 1e-4:
            continue
        for row in range(max(int(min(y0, y1, y2)), 0), min(int(max(y0, y1, y2)) + 1, film.height)):
            for column in range(max(int(min(x0, x1, x2)), 0), min(int(max(x0, x1, x2)) + 1, film.width)):
                dx, dy = column + 0.5 - x0, row + 0.5 - y0
                u, v = (dx * (y2 - y0) - dy * (x2 - x0)) / area, (dy * (x1 - x0) - dx * (y1 - y0)) / area
                z, pixel = p[2] + u * (p[5] - p[2]) + v * (p[8] - p[2]), row * film.width + column
                if u >= -1e-4 and v >= -1e-4 and u + v <= 1.0001 and z >= heights[pixel]:
                    heights[pixel], seen[pixel] = z, number


@rule
def _speckle(x: float, y: float, z: float) -> float:
    """From -1 to 1, and constant within each unit cube."""
    mixed = (int(x + 999) * 73856093 ^ int(y + 999) * 19349663 ^ int(z + 999) * 83492791) * 2654435761
    return (mixed >> 20 & 255) / 127.5 - 1


@rule
def _texture(face: Face, x: float, y: float, z: float) -> float:
    along = y if abs(face.normal[0]) > abs(face.normal[1]) else x
    if face.grain == Grain.TILES:
        return 1 + 0.09 * math.sin(along * 62) + 0.05 * _speckle(along * 10, 0.0, z * 18)
    if face.grain == Grain.MASONRY:
        course = z * 11 + 9.3
        joint = 0.12 if course - int(course) < 0.2 else 0.0
        return 1.02 - joint + 0.045 * _speckle(along * 6 + int(course) * 0.5, 0.0, course)
    if face.grain == Grain.PAVING:
        u, v = x * 5 + 50, y * 5 + 50
        return 1 + 0.05 * _speckle(u, v, 0.0) - (0.1 if min(u - int(u), v - int(v)) < 0.14 else 0.0)
    if face.grain == Grain.LEAVES:
        return 1 + 0.17 * _speckle(x * 17, y * 17, z * 17)
    return 1 + 0.06 * _speckle(x * 15, y * 15, z * 15 + 0.5) if face.grain == Grain.ROUGH else 1.0


@rule
def _is_sunlit(sun: Film, heights: Table[F32], x: float, y: float, z: float) -> bool:
    column, row = _project(sun, x, y, z)
    inside = 0 <= column < sun.width and 0 <= row < sun.height
    return not inside or heights[int(row) * sun.width + int(column)] < z + 0.03


@unit
def _develop(
    faces: Table[Face],
    eye: Film,
    heights: Table[F32],
    seen: Table[I32],
    sun: Film,
    sun_heights: Table[F32],
    shrink: int,
    out: Table[F32],
) -> None:
    """Add each pixel's blue, green, red and opacity to the pixel of `out` that it shrinks into."""
    half, rim = eye.across[0], max(1, int(eye.across[0] / 36))
    for row in range(eye.height):
        for column in range(eye.width):
            pixel = row * eye.width + column
            at = 4 * (row // shrink * (eye.width // shrink) + column // shrink)
            z = 0.0 if heights[pixel] == NOTHING else heights[pixel]
            across, down = (column + 0.5 + eye.left) / half, 2 * ((row + 0.5 + eye.top) / half + RISE * z)
            x, y = (down + across) / 2, (down - across) / 2
            if heights[pixel] == NOTHING:
                out[at + 3] += 0.0 if _is_sunlit(sun, sun_heights, x, y, z) else 255 * SHADOW_OPACITY
                continue
            face = faces[seen[pixel]]
            nx, ny, nz = face.normal[0], face.normal[1], face.normal[2]
            sunny = _is_sunlit(sun, sun_heights, x + 0.02 * nx, y + 0.02 * ny, z + 0.02 * nz)
            direct = 0.47 * max(SUN_X * nx + SUN_Y * ny + nz, 0.0) ** 0.6 if sunny else 0.0
            ambient = 0.57 - 0.1 * (1 - nz) * max(1 - 6 * abs(z), 0.0)
            tone = _texture(face, x, y, z)
            # A dark line where something much higher lies just above or beside sets shapes apart.
            if row >= rim and rim <= column < eye.width - rim:
                beside = max(heights[pixel - rim], heights[pixel + rim], heights[pixel - rim * eye.width])
                tone *= 0.68 if beside > z + 0.09 else 1.0
            if face.grain == Grain.GLOW:
                ambient, direct, tone = 1.0, 0.0, 1.0
            for channel in range(3):  # the sky's light is cool and the sun's is warm
                light = ambient * (1.07 - 0.06 * channel) + direct * (0.82 + 0.13 * channel)
                out[at + channel] += min((face.colour >> 8 * channel & 255) * light * tone, 255.0)
            out[at + 3] += 255


def _faces(model: Model) -> np.ndarray:
    corners = np.array(model.points, np.float32).reshape(-1, 3, 3)
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    normals /= np.linalg.norm(normals, axis=1, keepdims=True) + 1e-12
    normals[normals @ (1, 1, 1 / RISE) < 0] *= -1  # the side that the eye sees
    faces = np.zeros(len(corners), Face.dtype)
    faces["corners"], faces["normal"] = corners.reshape(-1, 9), normals
    faces["colour"], faces["grain"] = zip(*model.paints, strict=True)
    return faces


def _shoot(faces: np.ndarray, view: np.ndarray, points: np.ndarray, unit: int) -> tuple:
    """A film that holds `points`, with edges on multiples of `unit`, and what it sees."""
    flat = points @ view.T / unit
    first, last = np.floor(flat.min(axis=0)) * unit, (np.floor(flat.max(axis=0)) + 1) * unit
    film = np.array([(*view, *first, *(last - first))], Film.dtype)[0]
    size = int(film.width) * int(film.height)
    heights, seen = np.full(size, NOTHING, np.float32), np.zeros(size, np.int32)
    _expose(faces, film, heights, seen)
    return film, heights, seen


def pack(channels: np.ndarray) -> np.ndarray:
    """Pixels from blue, green, red and opacity along the last axis."""
    return np.ascontiguousarray(np.clip(channels + 0.5, 0, 255), np.uint8).view(np.uint32)[..., 0]


def photograph(model: Model, tile: int) -> Sprite:
    """The model as seen when a tile is `tile` pixels wide."""
    shrink = max(2, math.ceil(FINEST_TILE / tile))
    half, faces = tile * shrink / 2, _faces(model)
    points = faces["corners"].reshape(-1, 3)
    to_ground = np.array([[1, 0, -SUN_X], [0, 1, -SUN_Y]])
    shadows = np.pad(np.maximum(points, (-99, -99, 0)) @ to_ground.T, ((0, 0), (0, 1)))
    view = half * np.array([[1, -1, 0], [0.5, 0.5, -RISE]])
    eye, heights, seen = _shoot(faces, view, np.vstack([points, shadows]), shrink)
    sun, sun_heights, _ = _shoot(faces[faces["grain"] != Grain.GLOW], 1.5 * half * to_ground, points, 1)
    sums = np.zeros((eye.height // shrink, eye.width // shrink, 4), np.float32)
    _develop(faces, eye, heights, seen, sun, sun_heights, shrink, sums.reshape(-1))
    return Sprite(pack(sums / shrink**2), int(eye.left) // shrink, int(eye.top) // shrink)
