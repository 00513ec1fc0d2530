from typing import Any

from journal.access import front_of, is_keeper
from journal.links import mentions_of_character

GLOBALS: dict[str, Any] = {
    "front_of": front_of,
    "is_keeper_of": is_keeper,
    "mentions_of_character": mentions_of_character,
}
FILTERS: dict[str, Any] = {}
