"""The journal of the demo's 3d6 campaign."""

from datetime import timedelta
from functools import cache
from importlib.resources import files

from django.utils import timezone

from campaigns.models import Seat
from campaigns.writing import writing
from journal.actions.home import answer_date, change_front, offer_dates
from journal.actions.pages import save_page
from journal.actions.pictures import save_pin, store_picture
from journal.actions.sessions import write_session_page
from journal.actions.showing import reveal
from journal.models import Picture
from journal.reading import EVERYONE, GM, read
from web.pictures import Copies, copies_of

PITCH = (
    "The sea took the lower town forty years ago. This winter its bells began to ring again, and somebody is paying "
    "good money to keep that quiet."
)
CUSTOMS_HOUSE = """\
The last dry building on the quay, and the seat of [[the Harbour Board]]. By day [[Captain Roche]] keeps two guards in \
the long hall. After dark there is only [[the night clerk]], and one lit window.

:::secret
Its water gate was never filled in. [[The Bell Ringers]] keep it shut.
:::

:::secret
The third key on your old ring fits the cellar door. Nobody has changed the lock.
:::"""
RECAP = """\
A boat came in with nobody aboard, and a cargo that [[the Harbour Board]] had listed as lost nine years ago. Ilse knew \
the seal on it. That night [[a note under the door]] sent you to [[the Customs House]]."""
PLAN = """\
## The flooded cellar
[[Captain Roche]] wants [[the second ledger]], not a fight. He bargains at two wounds.

{{scene The flooded cellar}}
{{roll Swimming | difficulty 2 | together | for get under the gate before it drops}}

Whoever fails comes up beside [[the thing in the cellar]].

{{foes Drowned sailor | count 3 | rolls 1}}"""
# The title, the kind, who reads it, the text, and any open lead.
PAGES = [
    (
        "The Harbour Board",
        "faction",
        EVERYONE,
        "Seven families. It meets in [[the Customs House]] on quarter days.",
        "",
    ),
    ("The Bell Ringers", "faction", GM, "They ring at slack water, and pay [[Captain Roche]] not to hear it.", ""),
    ("The Chapel", "place", EVERYONE, "Half its steps are under water. It keeps the parish’s accounts.", ""),
    ("Captain Roche", "person", EVERYONE, "Commands the watch at [[the Customs House]], and is tired of it.", ""),
    (
        "The second ledger",
        "thing",
        EVERYONE,
        "Still wet. It lists cargo for wrecks.",
        "Who ships goods on sunken boats?",
    ),
]


@cache
def _copies(name: str) -> Copies:
    return copies_of(files("thrice.demo").joinpath(f"pictures/{name}.webp").read_bytes(), "picture")


def _picture(gm: Seat, name: str, title: str) -> Picture:
    with writing(gm) as write:
        return store_picture(write, _copies(name), title)


def keep_a_journal(gm: Seat, noor: Seat, jonas: Seat) -> None:
    change_front(gm, PITCH, _picture(gm, "cover", "The harbour").code)
    for title, kind, audience, text, lead in PAGES:
        save_page(gm, None, title=title, kind=kind, audience=audience, text=text, lead=lead)
    plan = _picture(gm, "customs-house", "The quay")
    house = save_page(
        gm,
        None,
        title="The Customs House",
        kind="place",
        audience=EVERYONE,
        text=f"![]({plan.path})\n\n{CUSTOMS_HOUSE}",
        lead="Why is the sea wall side so old?",
        subject="The Customs House",
    )
    save_pin(gm, plan.code, None, x=49.5, y=45, label="The long hall")
    save_pin(gm, plan.code, None, x=67, y=33, label="The ledger room", page="The second ledger")
    save_pin(gm, plan.code, None, x=88, y=18.5, page="The Chapel")
    save_pin(gm, plan.code, None, x=30.5, y=52, label="The water gate", secret=True)
    seen = read(gm, house)
    reveal(gm, house.pk, seen.passages[seen.blocks[-1].key].pk, [noor.pk])
    save_page(noor, None, title="Ilse’s debts", text="Forty marks to [[the night clerk]]. He has not asked. Yet.")
    write_session_page(jonas, 1, "recap", RECAP)
    write_session_page(gm, 2, "plan", PLAN)
    next_week = (timezone.now() + timedelta(days=7)).replace(hour=19, minute=30, second=0, microsecond=0)
    (date,) = offer_dates(gm, [next_week], "At Maren’s")
    answer_date(gm, date.pk, "yes")
    answer_date(jonas, date.pk, "maybe")
