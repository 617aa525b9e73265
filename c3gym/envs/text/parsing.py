"""Turns a typed command into an action."""

import re
from typing import Any

import numpy as np

from c3gym.envs.actions.tools import TOOLS, Operand
from c3gym.envs.episode import Task
from c3gym.envs.single import CityEnv
from c3gym.errors import CommandError, unknown

SYNONYMS = {
    "house": "housing",
    "houses": "housing",
    "clinic": "doctor",
    "baths": "bathhouse",
    "theatre": "theater",
    "amphitheatre": "amphitheater",
    "taxes": "tax",
    "wages": "wage",
    "set": "",
    "to": "",
    "at": "",
    "a": "",
    "an": "",
}


def words_of(text: str) -> list[str]:
    """Its words and signed numbers, in lower case and without fillers."""
    found = re.findall(r"[a-z]+|[+-]?[0-9]{1,9}", text.lower().replace("'", ""))
    return [word for word in (SYNONYMS.get(word, word) for word in found) if word]


def _key(words: list[str]) -> str:
    return "".join(word if word.isalpha() else f" {word}" for word in words)


class Parser:
    def __init__(self, env: CityEnv) -> None:
        self.env, self.task = env, env.batch.setup.task
        names = env.action_names
        axes = list(names.values()) if isinstance(names, dict) else [names]
        self.names = list(dict.fromkeys(env.batch.setup.choice_names))
        self.choices = {
            _key(words_of(name)): (axis, number)
            for axis, listed in enumerate(axes)
            for number, name in enumerate(listed)
        }

    def _choice(self, words: list[str]) -> tuple[int, int]:
        """The axis and the number on it."""
        if self.task != Task.ARCHITECT and len(words) == 2 and words[0] == "wage" and words[1].isdigit():
            words = ["wage", f"{int(words[1]) - int(self.env.city.state.workforce.rome_wage):+}"]
            if _key(words) not in self.choices:
                raise CommandError(f"a wage counts from Rome's; choose from: {self._beginning('wage')}")
        for key in (_key(words), _key(["build", *words])):
            if key in self.choices:
                return self.choices[key]
        if words and not any(word.isalpha() for word in words[1:]) and self._beginning(words[0]):
            raise CommandError(f"choose from: {self._beginning(words[0])}")
        raise CommandError(unknown(" ".join(words), self.names, "command"))

    def _beginning(self, verb: str) -> str:
        return ", ".join(name for name in self.names if name.startswith(f"{verb} "))

    def _architects(self, words: list[str]) -> list[int]:
        size = next((i for i, word in enumerate(words) if not word.isalpha()), len(words))
        size += words[:2] == ["move", "legion"]  # whose number is part of the name
        command = self._choice(words[:size])[1]
        name, operand = self.names[command], TOOLS[command].operand
        numbers = [int(word) for word in words[size:] if not word.isalpha()]
        _, height, width = self.env.batch.grid_shape
        if operand == Operand.NONE:
            return [command, 0, 0]
        if operand in (Operand.VALUE, Operand.SUBJECT):
            most = min(int(TOOLS[command].most), width * height - 1)
            if len(numbers) != 1 or not 0 <= numbers[0] <= most:
                raise CommandError(f"'{name}' takes one number, from 0 to {most}")
            return [command, numbers[0] % width, numbers[0] // width]
        if len(numbers) != 2 or not (0 <= numbers[0] < width and 0 <= numbers[1] < height):
            hint = (
                "; for a line or an area, 'mark x y' its other end first" if operand == Operand.SPAN else ""
            )
            raise CommandError(f"'{name}' takes an x below {width} and a y below {height}{hint}")
        return [command, *numbers]

    def action(self, text: str) -> Any:
        """Raises a CommandError that says what would do."""
        if self.task == Task.GOVERNOR:
            return self._choice(words_of(text))[1]
        if self.task == Task.ARCHITECT:
            return np.array(self._architects(words_of(text)))
        action = np.zeros(len(self.env.batch.axes), np.int64)
        for words in filter(None, map(words_of, re.split(r"[;,\n]", text))):
            axis, number = self._choice(words)
            if number and action[axis]:
                raise CommandError(f"give only one command for {list(self.env.action_names)[axis]} at a time")
            action[axis] = number or action[axis]
        return action
