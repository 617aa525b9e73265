"""The isometric view. Every frame is painted afresh from the city, so none can be stale."""

import numpy as np
from numpy.typing import ArrayLike

from c3gym.data.records import allocate
from c3gym.render.atlas import atlas_for
from c3gym.render.camera import Camera
from c3gym.render.scene import compose
from c3gym.render.stamps import OPAQUE, Marker, Scene, paint, put_markers
from c3gym.sim.state.city import CityState

BACKDROP = 0x1D2630
NO_TINTS = np.zeros(0, np.int64)
NO_MARKERS = np.zeros(0, Marker.dtype)


def markers(key: int, x: ArrayLike, y: ArrayLike, tint: int) -> np.ndarray:
    """One sprite on any number of tiles."""
    made = np.zeros(np.size(x), Marker.dtype)
    made["key"], made["x"], made["y"], made["tint"] = key, x, y, tint
    return made


class Isometric:
    def __init__(self) -> None:
        self._scene = allocate(Scene, 1)[0]

    def draw(
        self,
        canvas: np.ndarray,
        c: CityState,
        camera: Camera,
        tints: np.ndarray = NO_TINTS,
        marked: np.ndarray = NO_MARKERS,
    ) -> None:
        """Fill `canvas`, which holds 0xAARRGGBB pixels indexed [y, x]."""
        scene, (height, width) = self._scene, canvas.shape
        scene.width, scene.height, scene.tile = width, height, camera.tile
        scene.left, scene.top = camera.origin((width, height))
        compose(c, scene, tints)
        put_markers(scene, marked)
        stamps, atlas = (
            np.asarray(scene.stamps)[: scene.count],
            atlas_for(int(c.scenario.climate), camera.tile),
        )
        atlas.provide(stamps["key"])
        canvas.fill(OPAQUE | BACKDROP)
        order = np.argsort(stamps["turn"], kind="stable")
        paint(scene, order, atlas.cutouts, atlas.pixels, canvas.view(np.int32).reshape(-1))
