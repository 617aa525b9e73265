"""Baselines and trained models. A governor is called as `governor(obs, info)` and gives an action."""
