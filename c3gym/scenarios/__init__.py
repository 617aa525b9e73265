"""Scenarios: their settings, the map generator, and the start of a new city."""

from c3gym.scenarios.province import Province, load_scenario, scenario_names, start_city

__all__ = ["Province", "load_scenario", "scenario_names", "start_city"]
