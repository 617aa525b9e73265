"""What a city can tell its governor. Everything here reads a city and never changes it."""
