"""The player's decisions: the one way to change a city."""
