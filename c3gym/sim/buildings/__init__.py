"""What buildings do each day."""
