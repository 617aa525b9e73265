"""A complete Caesar III style city as a Gymnasium environment."""
