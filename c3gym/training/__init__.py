"""Trains governors with Stable-Baselines3. Needs the `train` extra."""
