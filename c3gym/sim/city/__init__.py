"""The rules that apply to the city as a whole."""
