"""What an agent sees: a vector of named figures and a grid of named planes."""
