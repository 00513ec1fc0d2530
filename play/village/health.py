"""The GM heals, hurts or banishes a villager outside the rules."""

from dataclasses import replace

from campaigns.models import Audience, Seat
from play.village.playing import playing
from rules.refusal import Refusal


def change_resident(actor: Seat, resident_id: str, damage: int | None = None, banished: bool | None = None) -> None:
    """`damage` is all that they then have. Healing the dead brings them back."""
    with playing(actor, gm=True) as play:
        was = play.village.played_by(play.write.seat, resident_id)
        play.require_day("It reads everyone as they were at nightfall, so amend their harm at dawn instead.")
        if damage is not None and not 0 <= damage <= was.fatal:
            raise Refusal(f"{was.name} has from 0 damage, which is unhurt, to {was.fatal}, which is dead.", "damage")
        changed = replace(
            was,
            damage=was.damage if damage is None else damage,
            banished=was.banished if banished is None else banished,
        )
        play.change(changed)
        if by := changed.damage - was.damage:
            news = f"The GM {'hurts' if by > 0 else 'heals'} {changed.name} by {abs(by)}."
            play.confide(play.write.announce(news, Audience.PRIVATE), [changed])
        if changed.health != was.health:
            play.take_stock()
        else:
            play.touch_privately(resident_id)
