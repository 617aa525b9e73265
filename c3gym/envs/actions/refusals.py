"""Why an action changed nothing, in words."""

from c3gym.envs.planner import projects
from c3gym.sim.commands import codes

UNCHANGED = 100  # above the city's own codes, and below the planner's
TIRED_OF_GIFTS = 101

_WORDS: dict[int, str] = {
    UNCHANGED: "it would change nothing",
    TIRED_OF_GIFTS: "the emperor has had so many gifts that this one would earn no favor",
}
_WORDS.update(codes.MESSAGES.items())
_WORDS.update(projects.MESSAGES.items())

REASONS = tuple(_WORDS.get(code, "") for code in range(max(_WORDS) + 1))
