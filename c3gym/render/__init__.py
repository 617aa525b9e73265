"""Pictures of a city. This package reads a city and never changes it. docs/rendering.md describes it.

Nothing here imports pygame until a picture is asked for.
"""

from importlib import import_module
from types import ModuleType

from c3gym.errors import MissingExtraError


def require(module: str) -> ModuleType:
    """Import a library of the `render` extra."""
    try:
        return import_module(module)
    except ImportError as error:
        raise MissingExtraError(f"pictures need {module}: pip install 'c3gym[render]'") from error
