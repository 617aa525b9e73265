"""The three tasks, as single, vector and Stable-Baselines3 environments over one compiled step."""
