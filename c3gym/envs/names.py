"""The names that every form of env offers."""

from typing import Any

import numpy as np

from c3gym.envs.batch import Batch
from c3gym.envs.observations.grid import PLANE_NAMES


class Named:
    batch: Batch

    @property
    def action_names(self) -> Any:
        """Governor's actions, Architect's commands, or a dict of Steward's axes and their choices."""
        return self.batch.setup.action_names

    @property
    def vector_names(self) -> tuple[str, ...]:
        return self.batch.setup.vector.names

    @property
    def plane_names(self) -> tuple[str, ...]:
        return PLANE_NAMES

    def decode(self, vector: np.ndarray) -> dict[str, int]:
        """The figures that one vector stands for, by name and in their own units."""
        return self.batch.setup.vector.decode(vector)
