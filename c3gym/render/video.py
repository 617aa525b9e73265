"""Time-lapses, as MP4 or GIF."""

import tempfile
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from c3gym.formats.files import FilePath, write_atomically
from c3gym.render import require

# One palette for the whole GIF and no dithering, so that only what changed in a frame is stored.
GIF_FILTER = "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none:diff_mode=rectangle"
ENCODINGS = {
    ".mp4": {"codec": "libx264", "macro_block_size": 2, "output_params": ["-crf", "22"]},
    ".gif": {
        "codec": "gif",
        "macro_block_size": 1,
        "pix_fmt_out": "pal8",
        "output_params": ["-vf", GIF_FILTER],
    },
}


def check_target(path: FilePath) -> None:
    """Refuse a video that could not be written, before any work is done for it."""
    target = Path(path).expanduser()
    if target.suffix.lower() not in ENCODINGS:
        raise ValueError(f"{path}: a video's name must end in {' or '.join(ENCODINGS)}")
    if not target.parent.is_dir():
        raise ValueError(f"{path}: there is no folder {target.parent}")
    require("pygame")
    require("imageio_ffmpeg")


def write_video(path: FilePath, frames: Iterable[np.ndarray], size: tuple[int, int], fps: int) -> int:
    """Encode RGB frames of that width and height, and return how many there were."""
    check_target(path)
    suffix, count = Path(path).suffix.lower(), 0
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder, f"video{suffix}")
        encoder = require("imageio_ffmpeg").write_frames(
            draft, size, fps=fps, quality=None, ffmpeg_log_level="error", **ENCODINGS[suffix]
        )
        encoder.send(None)
        try:
            for frame in frames:
                encoder.send(frame)
                count += 1
        finally:
            encoder.close()
        write_atomically(path, draft.read_bytes())
    return count
