"""The lines of `urls.EXPECTED` for the journal, Home and the search."""

from base64 import b64encode
from io import BytesIO
from zipfile import ZipFile

from tests.cast import picture
from tests.thrice.who import ANYONE, GM, IN, MEMBERS, PLAYER_AND_GM, PLAYER_AND_GM_UNSEEN

with ZipFile(_zipped := BytesIO(), "w") as _archive:
    _archive.writestr("Inn.md", "Warm.")

PAGE = {"title": "The inn", "text": "Warm.", "kind": "place", "lead": "Who runs it?"}
TEXT = {"text": "It rained.", "base": ""}
DELETED, PLAN, FIRST = {"page_id": "{deleted}"}, {"part": "plan"}, {"number": 1}
PIN = {"x": 1, "y": 2, "label": "Here", "page": "The quay", "secret": False}
SHOWING, CUE = {"entry_id": "{showing}"}, {"cue": "{{{{scene The quay}}}}"}
DATES = {"starts": ["{soon}"], "place": "Home", "hours": 3}
FOLDER = {"file": b64encode(_zipped.getvalue()).decode(), "apply": True, "replace": False, "readers": "gm"}
WITH_NO_FILE = (IN, 404, 400, 400, 400)
SHOWN_WITH_NO_FILE = (IN, 404, 422, 422, 422)

OF_THE_JOURNAL = {
    **{f"{name} GET": [MEMBERS] for name in ("campaign-home", "search", "page", "new-page", "link-suggestions")},
    **{f"{name} GET": [MEMBERS] for name in ("deleted-pages", "pictures", "picture", "picture-file", "calendar")},
    **{f"{name} GET": [MEMBERS] for name in ("edit-page", "versions", "export-journal")},
    **{f"{name} GET": [MEMBERS, {}, FIRST] for name in ("session-page", "api:session-page")},
    **{f"{name} GET": [GM] for name in ("screen-plan", "end-session", "edit-pitch", "offer-dates")},
    **{f"{name} GET": [GM] for name in ("import-journal", "copy-campaign")},
    **{f"api:{name} GET": [MEMBERS] for name in ("pages", "page", "versions", "mentions", "page-findings", "news")},
    **{f"api:{name} GET": [MEMBERS] for name in ("link-suggestions", "deleted-pages", "whole-search")},
    **{f"api:{name} GET": [MEMBERS] for name in ("pictures", "picture", "picture-file", "front", "dates", "calendar")},
    "api:journal-file GET": [MEMBERS],
    # Pages
    **{name: [MEMBERS, PAGE] for name in ("new-page POST", "edit-page POST", "api:pages POST", "api:page PATCH")},
    "page-preview POST": [MEMBERS, {"text": "[[The quay]]", "page": "{page_id}"}],
    "page-readers POST": [PLAYER_AND_GM, {"audience": "some", "seats": ["{seat_id}"]}],
    **{name: [PLAYER_AND_GM] for name in ("show-page POST", "delete-page POST", "api:page DELETE")},
    **{name: [MEMBERS] for name in ("page-seen POST", "api:page-news DELETE", "bring-back-version POST")},
    "reveal-passage POST": [GM, {"to": ["{seat_id}"], "deed": ""}],
    "api:passage PUT": [GM, {"revealed_to": ["everyone"]}],
    **{f"{name} POST": [PLAYER_AND_GM_UNSEEN, {}, DELETED] for name in ("bring-back-page", "api:deleted-page")},
    **{name: [GM, {}, DELETED] for name in ("destroy-page POST", "api:deleted-page DELETE")},
    # Sessions
    **{name: [GM, TEXT, PLAN] for name in ("session-page POST", "api:session-page PUT")},
    **{f"{name} POST": [GM, CUE] for name in ("cue", "api:cues")},
    "end-session POST": [(IN, 404, 403, 403, 422), TEXT | {"xp": 1, "characters": ["{ilse}"]}],
    # Pictures
    "pictures POST": [SHOWN_WITH_NO_FILE],
    "upload-picture POST": [WITH_NO_FILE],
    "api:pictures POST": [MEMBERS, {"picture": b64encode(picture((2, 2))).decode(), "name": "Teal"}],
    **{name: [PLAYER_AND_GM, PIN] for name in ("picture POST", "api:pins POST", "api:pin PATCH")},
    **{name: [PLAYER_AND_GM] for name in ("remove-pin POST", "api:pin DELETE")},
    **{name: [PLAYER_AND_GM] for name in ("delete-picture POST", "api:picture DELETE")},
    "show-picture POST": [PLAYER_AND_GM, {"caption": "Look"}],
    "api:showings POST": [GM, {"picture": "{picture_code}", "caption": "Look", "seats": ["{seat_id}"]}],
    **{name: [GM, {}, SHOWING] for name in ("take-back-showing POST", "api:showing DELETE")},
    "tv-picture GET": [ANYONE, {}, {"code": "{tv_code}"}],
    # Home
    "edit-pitch POST": [GM, {"pitch": "Bells."}],
    "api:front PATCH": [GM, {"pitch": "Bells.", "cover": "{picture_code}"}],
    "offer-dates POST": [GM, {"start0": "{soon}", "zone": "Europe/Oslo", "place": "Home", "hours": 3}],
    "api:dates POST": [GM, DATES],
    **{name: [MEMBERS, {"answer": "yes"}] for name in ("answer-date POST", "api:answer-date PUT")},
    **{name: [GM] for name in ("settle-date POST", "api:date POST", "call-off-date POST", "api:date DELETE")},
    # Files
    "import-journal POST": [(IN, 404, 403, 403, 422), {"audience": "gm"}],
    "api:journal-imports POST": [GM, FOLDER],
    **{f"{name} POST": [GM, {"name": "Again"}] for name in ("copy-campaign", "api:copy-campaign")},
}
