"""A wrapper whose observations and actions are strings."""

import string
from typing import Any

import gymnasium
from gymnasium import spaces

from c3gym.envs.single import CityEnv
from c3gym.envs.text.briefing import briefing
from c3gym.envs.text.parsing import Parser, words_of
from c3gym.errors import CommandError

LONGEST_COMMAND = 400
LONGEST_REPORT = 100_000
LONGEST_WAIT = 1000  # steps


class TextInterface(gymnasium.Wrapper[str, str, Any, Any], gymnasium.utils.RecordConstructorArgs):
    """Observes an advisors' report, and takes typed commands. One that is not understood waits a step."""

    def __init__(self, env: gymnasium.Env[Any, Any], show_map: bool = True) -> None:
        gymnasium.utils.RecordConstructorArgs.__init__(self, show_map=show_map)
        gymnasium.Wrapper.__init__(self, env)
        if not isinstance(env.unwrapped, CityEnv):
            raise TypeError("TextInterface wraps one of c3gym's single envs")
        self.observation_space = spaces.Text(LONGEST_REPORT, charset=string.printable)
        self.action_space = spaces.Text(LONGEST_COMMAND, min_length=0, charset=string.printable)
        self._env, self._parser, self._show_map = env.unwrapped, Parser(env.unwrapped), show_map

    def _events_logged(self) -> int:
        return int(self._env.batch.cities[0].chronicle.events_logged)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        _, info = super().reset(seed=seed, options=options)
        return briefing(self._env, "", self._events_logged(), self._show_map), info

    def _understand(self, command: str) -> tuple[Any, int]:
        """The action, and how many steps to take it for."""
        if len(command) > LONGEST_COMMAND:
            raise CommandError(f"a command has at most {LONGEST_COMMAND} characters")
        words = words_of(command) or ["wait"]
        if words[0] != "wait" or ";" in command:
            return self._parser.action(command), 1
        counted = len(words) > 1 and words[1].isdigit() and words[2:] in ([], ["step"], ["steps"])
        steps = int(words[1]) if counted else int(len(words) == 1)
        if not 1 <= steps <= LONGEST_WAIT:
            raise CommandError(f"'wait' takes a number of steps from 1 to {LONGEST_WAIT}")
        return self._parser.action("wait"), steps

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, Any]]:
        if not isinstance(action, str):
            raise TypeError(f"a command is a string, not {action!r:.40}")
        first_event, fault, total = self._events_logged(), "", 0.0
        try:
            chosen, steps = self._understand(action)
        except CommandError as error:
            chosen, steps, fault = self._parser.action("wait"), 1, str(error)
        for _ in range(steps):
            _, reward, terminated, truncated, info = self.env.step(chosen)
            total += float(reward)
            if terminated or truncated:
                break
        info["refusal"] = fault or info["refusal"]
        reply = (
            f"{'Not understood' if fault else 'Refused'}: {info['refusal']}" if info["refusal"] else "Done."
        )
        return briefing(self._env, reply, first_event, self._show_map), total, terminated, truncated, info
