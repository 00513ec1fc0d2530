"""How long a large library takes to import, and what it does to the builder and the table."""

import json
import time
from collections.abc import Iterator

from benchmarks.history import client_of, medians
from benchmarks.load import as_seat
from benchmarks.stage import Sizes, Stage, ms


def measure(stage: Stage, sizes: Sizes) -> Iterator[str]:
    skills = [
        {"name": f"Lore {n}", "description": f"All that is known of matter {n}."}
        | ({"requires": {"2": {"skill": f"Lore {n - 1}"}}} if n % 4 == 1 else {})
        for n in range(sizes.skills)
    ]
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
        builders = [f"characters/{draft.json()['id']}/" for draft in drafts]
        for name, paths in (("the builder", builders), ("the table", ["", ""])):
            few, many = medians(list(zip(clients, paths, strict=True)), int(sizes.seconds) + 1)
            yield f"{name}: {ms(many)}, {many / few:.1f} times the {ms(few)} with the starter library"
