"""The layout of a city's memory."""
