"""A scene is a list of stamps: sprites, each with a place and a turn to be painted."""

from c3gym.data.records import I16, I32, I64, U8, Code, Record, Table, table
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.limits import MAX_TILES, MAX_WALKERS

FINE = 30  # places are in thirtieths of a tile
MAX_STAMPS = 6 * MAX_TILES + MAX_WALKERS
OPAQUE = 255 << 24
WIDEST = 5  # footprint
TALLEST = 3  # tile widths that a sprite may reach above its footprint


class Layer(Code):
    GROUND = 0
    FLOOR = 1
    TINT = 2
    UPRIGHT = 3  # and upwards, from back to front
    MARKS = 32767


class Stamp(Record):
    key: I32
    x: I32  # in pixels
    y: I32
    turn: I16
    tint: I64  # 0xAARRGGBB, or 0 for the sprite's own colours


class Scene(Record):
    width: I32
    height: I32
    left: I32  # the pixel of the map's northern corner
    top: I32
    tile: I32
    count: I32
    stamps: Table[Stamp] = table(MAX_STAMPS, "count")


class Marker(Record):
    """A sprite laid over the city, such as the ghost of a building."""

    key: I32
    x: I32  # in tiles
    y: I32
    tint: I64


class Cutout(Record):
    """Where a sprite lies in its atlas. A width of 0 means that it has not been drawn yet."""

    start: I32
    width: I16
    height: I16
    left: I16
    top: I16


@unit
def put(scene: Scene, key: int, x: int, y: int, side: int, layer: int, tint: int) -> bool:
    """Add a sprite whose footprint starts at (x, y), in FINE units, unless it is out of sight.

    Of two squares that overlap on the screen, the one whose middle is lower is in front.
    """
    tile = scene.tile
    across, down = scene.left + (x - y) * tile // (2 * FINE), scene.top + (x + y) * tile // (4 * FINE)
    reach = (side + 1) * tile
    in_sight = -reach < across < scene.width + reach and -reach < down < scene.height + TALLEST * tile
    if not in_sight or scene.count == MAX_STAMPS:
        return False
    stamp = scene.stamps[scene.count]
    stamp.key, stamp.x, stamp.y, stamp.tint = key, across, down, tint
    stamp.turn = layer + max(x + y + side * FINE, 0) if layer == Layer.UPRIGHT else layer
    scene.count += 1
    return True


@unit
def put_markers(scene: Scene, markers: Table[Marker]) -> None:
    for index in range(len(markers)):
        marker = markers[index]
        put(scene, marker.key, marker.x * FINE, marker.y * FINE, WIDEST, Layer.MARKS, marker.tint)


@rule
def _scale(pixel: int, factor: int) -> int:
    """All four channels times factor / 256, two at a time."""
    even, odd = (pixel & 0xFF00FF) * factor >> 8, (pixel >> 8 & 0xFF00FF) * factor
    return even & 0xFF00FF | odd & 0xFF00FF00


@rule
def _tinted(pixel: int, tint: int) -> int:
    alpha = pixel >> 24 & 255
    light = (pixel >> 16 & 255) + 2 * (pixel >> 8 & 255) + (pixel & 255) >> 2
    light = min(light + (light >> 1), alpha)
    return _scale(_scale(tint & 0xFFFFFF, light + 1) | alpha << 24, (tint >> 24) + 1)


@unit
def paint(
    scene: Scene, order: Table[I64], cutouts: Table[Cutout], atlas: Table[I32], canvas: Table[I32]
) -> None:
    for turn in range(len(order)):
        stamp = scene.stamps[order[turn]]
        cutout, tint = cutouts[stamp.key], stamp.tint
        left, top = stamp.x + cutout.left, stamp.y + cutout.top
        first, end = max(-left, 0), min(cutout.width, scene.width - left)
        for row in range(max(-top, 0), min(cutout.height, scene.height - top)):
            source, target = cutout.start + row * cutout.width, (top + row) * scene.width + left
            for column in range(first, end):
                pixel = atlas[source + column]
                if tint:
                    pixel = _tinted(pixel, tint)
                canvas[target + column] = pixel + _scale(canvas[target + column], 256 - (pixel >> 24 & 255))


@unit
def unpack(canvas: Table[I32], rgb: Table[U8]) -> None:
    """Pixels as red, green and blue bytes."""
    for index in range(len(canvas)):
        pixel = canvas[index]
        rgb[3 * index], rgb[3 * index + 1], rgb[3 * index + 2] = pixel >> 16, pixel >> 8, pixel
