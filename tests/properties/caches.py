"""Ways to show that a city's caches never change its course."""

import numpy as np

from c3gym.sim.memory import rebuild


def forget_caches(c):
    """Leave a city nothing but its hashed state, and have its next daily jobs redo all their work."""
    c.scratch.routes["key"] = 0
    c.scratch.queue[:] = c.scratch.label[:] = 12345
    c.land.networks_stamp = c.land.entry_stamp = c.war.claims_stamp = 0
    rebuild(c)


def differences(one, other, path="c"):
    """The names of the hashed fields in which two records differ."""
    if one.dtype.names is None:
        return [] if np.array_equal(one, other) else [f"{path}{np.argwhere(one != other)[:3].tolist()}"]
    names = [name for name in one.dtype.names if name not in ("derived", "scratch")]
    return [found for name in names for found in differences(one[name], other[name], f"{path}.{name}")]
