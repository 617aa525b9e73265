"""The empire's caravans and ships."""
