"""Rolling on a random table."""

from random import Random, SystemRandom

from campaigns.models import Audience, Seat
from campaigns.writing import writing
from libraries.access import found_in, tables_for


def roll_table(actor: Seat, table_id: str, random: Random | None = None) -> str:
    """Every row is as likely as any other. It goes in the log, for GMs alone."""
    with writing(actor, gm=True) as write:
        table = found_in(tables_for(write.seat), table_id)
        row: str = (random or SystemRandom()).choice(table.rows)
        write.announce(f"{table.name}: {row}", Audience.GM)
        return row
