"""The tables that the rules read."""
