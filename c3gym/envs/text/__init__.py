"""The envs in words, for language-model agents."""

from c3gym.envs.text.wrapper import TextInterface

__all__ = ["TextInterface"]
