"""Frames a second, as an env's `render` gives them: with the panel, and copied out as RGB."""

from collections.abc import Iterator
from statistics import median
from typing import Any

import gymnasium

from c3gym import ENV_IDS
from c3gym.benchmarks.measures import Measure, cpu_seconds
from c3gym.benchmarks.reference import Reference
from c3gym.governors.baselines import wait
from c3gym.governors.scripted import ScriptedGovernor

FRAMES = 100
TOWN_STEPS = 288  # six years of the scripted governor
LARGE_CITY = "valentia57"


def _rate(scenario: Any, governor: Any, head_start: int, **options: Any) -> float:
    """The median over frames that each follow a step, so that none shows what the last one did."""
    seconds = []
    with gymnasium.make(
        ENV_IDS["governor"], scenario=scenario, render_mode="rgb_array", render_options=options
    ) as env:
        obs, info = env.reset(seed=0)
        for step in range(head_start + FRAMES):
            obs, *_, info = env.step(governor(obs, info))
            if step >= head_start:
                seconds.append(cpu_seconds(env.render))
    return 1 / median(seconds)


def measure(reference: Reference | None = None) -> Iterator[Measure]:
    """The real city is left out without the reference folder."""
    for view, target in (("isometric", 200), ("top_down", None)):
        rate = _rate("village", ScriptedGovernor(), TOWN_STEPS, size=(640, 480), view=view)
        yield Measure(f"Frames: 40x40 town at 640x480, {view}", rate, "a second", at_least=target)
    if reference is None:
        return
    for view, target in (("isometric", 60), ("top_down", None)):
        rate = _rate(reference.save(LARGE_CITY), wait, 0, size=(1280, 720), view=view)
        yield Measure(f"Frames: {LARGE_CITY} at 1280x720, {view}", rate, "a second", at_least=target)
