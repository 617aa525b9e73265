"""pygame, and text. Importing this without the `render` extra raises the error that says how to get it."""

import os
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from c3gym.errors import MissingExtraError
from c3gym.render import require

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
if TYPE_CHECKING:
    import pygame
else:
    pygame = require("pygame")
if not hasattr(pygame, "IS_CE"):  # Gymnasium's own extras may have brought the original
    raise MissingExtraError(
        "pictures need pygame-ce in place of pygame: "
        "pip uninstall pygame && pip install --force-reinstall pygame-ce"
    )

INK, FAINT, GILT, ALARM = "#F4ECD8", "#B4AC9A", "#F2C65A", "#FF8A70"
BOARD = (24, 20, 18)

__all__ = ["ALARM", "BOARD", "FAINT", "GILT", "INK", "label", "lettered", "pygame", "surface_of"]


def surface_of(pixels: np.ndarray) -> pygame.Surface:
    """A surface that shares the memory of opaque 0xAARRGGBB pixels."""
    return pygame.image.frombuffer(pixels.data, (pixels.shape[1], pixels.shape[0]), "BGRA")


@cache
def _font(size: int) -> pygame.Font:
    pygame.font.init()
    gui = find_spec("pygame_gui")
    path = Path(gui.origin).parent / "data" / "NotoSans-Bold.ttf" if gui and gui.origin else None
    return pygame.font.Font(path if path and path.exists() else None, size)


@lru_cache(maxsize=512)
def lettered(text: str, size: int, colour: str = INK) -> pygame.Surface:
    """A line of text."""
    try:
        return _font(size).render(text, True, colour)
    except pygame.error:  # somebody's `pygame.quit()` has closed the fonts
        _font.cache_clear()
        return _font(size).render(text, True, colour)


@lru_cache(maxsize=128)
def label(text: str, size: int, colour: str = INK) -> pygame.Surface:
    """A line of text on a dark plate."""
    words = lettered(text, size, colour)
    plate = pygame.Surface((words.width + size, words.height + 2), pygame.SRCALPHA)
    pygame.draw.rect(plate, (*BOARD, 200), plate.get_rect(), border_radius=size // 3)
    plate.blit(words, (size // 2, 1))
    return plate
