"""However small a file is, it may hold no more than the largest plain one could."""

from libraries.shapes import MOST_ENTRIES

LARGEST_FILE = 5_000_000
MOST_CHARACTERS = LARGEST_FILE
MOST_ROWS = 5 * MOST_ENTRIES
TOO_MANY_ROWS = f"A list has at most {MOST_ROWS:,} rows."
