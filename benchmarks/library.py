"""How long a 2,000-skill library takes to import, and what it does to the builder. Run: python -m benchmarks.library"""

import os
import statistics
import time
from collections.abc import Callable
from tempfile import TemporaryDirectory

import django

SKILLS = 2000


def seconds(work: Callable[[], object], times: int = 1) -> float:
    taken = []
    for _ in range(times):
        began = time.perf_counter()
        work()
        taken.append(time.perf_counter() - began)
    return statistics.median(taken)


def main() -> None:
    from django.core.management import call_command
    from django.test import Client

    from accounts.actions import create_account
    from characters.actions.characters import change_character, create_character
    from play.starting import start_campaign
    from transfer import imports
    from transfer.files import read_library_file, write_library_file

    call_command("migrate", verbosity=0)
    user, client = create_account("GM", "a few plain words"), Client(SERVER_NAME="localhost")
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    small, large = (start_campaign(user, name) for name in ("Small", "Large"))
    skills = [
        {"name": f"Lore {n}", "description": f"All that is known of matter {n}."}
        | ({"requires": {"2": {"skill": f"Lore {n - 1}"}}} if n % 4 == 1 else {})
        for n in range(SKILLS)
    ]
    raw = write_library_file({"thrice_library": 1, "skills": skills}, "yaml").encode()
    print(
        f"reading and importing {SKILLS:,} skills: "
        f"{seconds(lambda: imports.apply(user, large, read_library_file(raw))):.2f} s"
    )
    drafts = {seat: create_character(seat, "Wren").pk for seat in (small, large)}
    for seat in drafts:
        change_character(seat, create_character(seat, "Ilse").pk, state="playing")
    for page, path in (("the builder", "characters/{}/"), ("the table", "")):
        urls = [f"/c/{seat.campaign_id}/{path.format(draft)}" for seat, draft in drafts.items()]
        assert all(client.get(url).status_code == 200 for url in urls)
        few, many = (seconds(lambda url=url: client.get(url), 21) for url in urls)  # type: ignore[misc]
        print(f"{page}: {many * 1000:.0f} ms, {many / few:.1f} times the {few * 1000:.0f} ms with the starter library")


if __name__ == "__main__":
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ.update(THRICE_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="thrice.settings", DATABASE_URL="")
        django.setup()
        main()
