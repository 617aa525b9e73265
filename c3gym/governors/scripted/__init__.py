"""A written strategy for Governor and Steward. It sees only the vector and the action mask."""

from c3gym.governors.scripted.governor import ScriptedGovernor

__all__ = ["ScriptedGovernor"]
