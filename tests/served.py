"""All that somebody can fetch, for comparing before and after a secret is planted."""

import re

from tests.thrice.urls import EXPECTED, ROUTES, filled, line_for, url_of
from tests.thrice.who import MEMBERS

SECRET = "Xyzzy"
THE_SAME_FOR_ALL = ("api:schema GET", "api:words GET", "what-if GET", "api:what-if GET", "table-what-if GET")
TOKENS = re.compile(r'gAAAA[\w-]+|csrfmiddlewaretoken" value="\w+')


def all_that_is_served(person, things, since):
    """Every page, stream and API reply that this person can fetch, by URL."""
    served = {}
    for name in (key.split()[0] for key in EXPECTED if key.endswith(" GET") and key not in THE_SAME_FOR_ALL):
        url = url_of(name, things | filled(line_for(f"{name} GET")[2], things))
        if name.startswith("api:"):
            response = person.api("GET", url.removeprefix("/api/v1"), headers={"Last-Event-ID": since})
        else:
            query = {"kind": "all"} if "history" in name else {"cursor": since, "character": things["character_id"]}
            response = person.get(url, **query)
        # An error page holds no secret either, so it must not pass for the real one.
        for_all = EXPECTED[f"{name} GET"][0] == MEMBERS and "character_id" not in ROUTES[name]
        assert response.status_code in (200, 302) or not for_all, url
        served[url] = (
            b"".join(response.streaming_content).decode(errors="replace")
            if response.streaming
            else response.content.decode(errors="replace")
        )
    for path in ("history/", "library/search/", "history/file/csv/", "history/file/md/"):
        for query in ({"q": SECRET[:-1]}, {"outcome": "weak"}):
            response = person.get(path, **query)
            text = b"".join(response.streaming_content).decode() if response.streaming else response.text
            served[f"/c/{person.table.id}/{path}?{query}"] = text
    return served
