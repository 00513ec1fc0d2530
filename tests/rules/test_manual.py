import re
from pathlib import Path

from rules import double
from rules.manual import anchor
from rules.three_d6.roll import Outcome
from rules.views import manual_page

TEMPLATES = Path(__file__).parents[2] / "templates"


def test_every_marked_word_and_every_outcome_of_3d6_and_double_is_explained():
    calls = [call for path in TEMPLATES.rglob("*.html") for call in _terms(path)]
    tags = [key or text for text, key in calls]
    words = [*tags, *(outcome.label for outcome in (*Outcome, *double.Outcome))]
    assert len(tags) > 20 and {anchor(word) for word in words} <= manual_page("words").terms.keys()


def _terms(path):
    return re.findall(r'\bterm\("([^"]+)"(?:, "([^"]+)")?\)', path.read_text(encoding="utf-8"))
