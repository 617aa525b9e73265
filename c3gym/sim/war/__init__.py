"""Crime, natives, herds and armies."""
