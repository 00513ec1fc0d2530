"""How long a large library takes to import, and what it does to the builder, a route and the table."""

import json
import time
from collections.abc import Iterator

from benchmarks.history import client_of, medians
from benchmarks.load import as_seat
from benchmarks.stage import Sizes, Stage, ms, verdict

AT_MOST = 1.5


def measure(stage: Stage, sizes: Sizes) -> Iterator[str]:
    skills: list[dict[str, object]] = [
        {"name": f"Lore {n}", "description": f"All that is known of matter {n}."}
        | ({"requires": {"2": {"skill": f"Lore {n - 1}"}}} if n % 4 == 1 else {})
        for n in range(sizes.skills)
    ]
    ways = [{"skill": f"Lore {n}", "at_least": 2} for n in (1, 5, 9)]
    either = {"any": [{"insanity": "minor"}, {"trait": "Willpower"}]}
    skills.append({"name": "Summit", "limited_to": "Lore 13", "requires": {"1": {"any": ways}, "3": either}})
    tables = stage.furnish("tables", 2)
    with stage.server() as server:
        clients = [client_of(server, table) for table in tables]
        apis = [f"{server.url}/api/v1/campaigns/{table['id']}" for table in tables]
        began, sent = time.perf_counter(), {"text": json.dumps({"thrice_library": 1, "skills": skills}), "apply": True}
        clients[1].post(f"{apis[1]}/library/imports/", json=sent, headers=as_seat(tables[1], 0)).raise_for_status()
        yield f"importing {sizes.skills:,} skills: {ms(time.perf_counter() - began)}"
        drafts = [
            client.post(f"{api}/characters/", json={"name": "Wren"}) for client, api in zip(clients, apis, strict=True)
        ]
        sheets = [f"characters/{draft.json()['id']}/" for draft in drafts]
        builders = [f"{sheet}build/skills/" for sheet in sheets]
        pairs = {
            "the builder": builders,
            "a search in it": [builders[0], f"{builders[1]}?search=lore+1"],
            "a route, beside the builder": [builders[0], f"{sheets[1]}route/?skill=Summit&rank=4"],
            "the table": ["", ""],
        }
        for name, paths in pairs.items():
            few, many = medians(list(zip(clients, paths, strict=True)), int(sizes.seconds) + 1)
            met = verdict(many <= AT_MOST * few)
            yield f"{name}: {ms(many)}, {many / few:.2f} times the {ms(few)} with the starter library {met}"
