"""Our own saves, and the game's: .sav, .map, the empire tables, c3_model.txt and c3.eng."""

from c3gym.formats.check import check_city
from c3gym.formats.cities import load_city, save_city
from c3gym.formats.names import Names, read_names

__all__ = ["Names", "check_city", "load_city", "read_names", "save_city"]
