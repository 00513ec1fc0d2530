"""The list of pages that stands beside each one. It costs the same however many there are."""

from dataclasses import dataclass

from campaigns.models import Seat
from journal.models import Page
from web import rows

SHOWN_OF_A_KIND = 12
PLURALS = {kind.value: f"{kind.label}s" for kind in Page.Kind} | {Page.Kind.PERSON.value: "People"}


@dataclass(frozen=True)
class Listed:
    id: str
    title: str
    for_everyone: bool


@dataclass(frozen=True)
class PageGroup:
    kind: str
    count: int
    first: list[Listed]

    @property
    def label(self) -> str:
        return PLURALS[self.kind]


def page_groups_for(viewer: Seat) -> list[PageGroup]:
    """One for each kind that has pages. It is `access.pages_for` in plain SQL: two statements, not eight."""
    where, values = "campaign_id = %s AND deleted = %s", [viewer.campaign_id, False]
    if not viewer.is_gm:
        where += " AND (for_everyone OR id IN (SELECT handout_id FROM play_handout_seats WHERE seat_id = %s))"
        values.append(viewer.pk)
    counts = dict(rows.tuples(f"SELECT kind, COUNT(*) FROM play_handout WHERE {where} GROUP BY kind", *values))
    kinds = [kind for kind in PLURALS if kind in counts]
    if not kinds:
        return []
    of_a_kind = f"""
        SELECT * FROM (
            SELECT kind, sort_key, id, title, for_everyone FROM play_handout
            WHERE {where} AND kind = %s ORDER BY sort_key LIMIT {SHOWN_OF_A_KIND}
        ) listed
    """
    sql = " UNION ALL ".join([of_a_kind] * len(kinds))
    first = sorted(rows.tuples(sql, *(value for kind in kinds for value in (*values, kind))))
    return [PageGroup(kind, counts[kind], [Listed(*row[2:]) for row in first if row[0] == kind]) for kind in kinds]
