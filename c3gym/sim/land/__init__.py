"""Terrain, roads, routes, water and desirability."""
