"""A replay as a video."""

import math
from collections.abc import Iterator

import numpy as np

from c3gym.envs.display import RENDER_FPS, last_action
from c3gym.envs.replays import Replay
from c3gym.formats.files import FilePath
from c3gym.render.camera import Camera
from c3gym.render.options import Options
from c3gym.render.renderer import Renderer
from c3gym.render.video import check_target, write_video

LINGER_SECONDS = 2  # on the last picture


def _frames(replay: Replay, renderer: Renderer, camera: Camera, every: int, fps: int) -> Iterator[np.ndarray]:
    caption, shown = None, 0
    for step, env in enumerate(replay.rerun()):
        if action := last_action(env.batch, 0):
            caption, shown = action, 0
        if step % every == 0 or step == replay.steps:
            shown += 1
            score = float(env.batch.episodes[0].score)
            renderer.draw(env.city.state, caption if shown <= fps else None, score, camera)
            yield from [renderer.rgb()] * (1 + LINGER_SECONDS * fps * (step == replay.steps))


def write_timelapse(
    replay: Replay, path: FilePath, options: Options, seconds: float = 30, fps: int = RENDER_FPS
) -> int:
    """Film a replay in at most about `seconds`, with the camera on the town as it will end.

    Returns the number of frames. A replay that no longer matches raises before anything is written.
    """
    check_target(path)
    renderer = Renderer(options)
    *_, env = replay.rerun()
    every = max(1, math.ceil(replay.steps / (seconds * fps)))
    frames = _frames(replay, renderer, renderer.framing(env.city.state), every, fps)
    return write_video(path, frames, options.size, fps)
