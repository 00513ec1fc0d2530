"""Checking what was typed into a page, and fitting it to what is stored. It can be slow, so do it before the lock."""

from campaigns.models import Seat
from journal.models import Page, Passage
from journal.reading import read
from journal.text.markdown import references_in
from journal.text.merging import merged, with_secrets_kept
from journal.text.passages import CLOSER, OPENER, blocks_of, bodies_of
from rules.refusal import Refusal
from web import text as typed

MOST_LINES, MOST_LINKS, MOST_SECRETS = 5_000, 1_000, 200


class Clash(Refusal):
    """Somebody else has changed the same lines."""

    def __init__(self, both: str, theirs: str) -> None:
        message = (
            "Somebody else changed the same lines while you wrote. Both versions of them are here, theirs first. "
            "Keep what you want, and save again."
        )
        super().__init__(message, "text")
        self.both, self.theirs = both, theirs


def checked_text(text: str, field: str = "text", was: str = "") -> str:
    """It can stay as large as it `was`, since a player's words and the GM's secrets can together pass a limit."""
    text = typed.passage(text.replace("\r\n", "\n").replace("\r", "\n"), field, max(typed.LONGEST_PAGE, len(was)))
    if text.count("\n") > max(MOST_LINES - 1, was.count("\n")):
        raise Refusal(f"A page holds {MOST_LINES:,} lines. Move some to another page.", field)
    if len(bodies_of(blocks_of(text))) > max(MOST_SECRETS + 1, len(bodies_of(blocks_of(was)))):
        raise Refusal(f"A page holds {MOST_SECRETS} secret passages. Move some to another page.", field)
    if (links := count_links(text)) > MOST_LINKS and links > count_links(was):
        raise Refusal(f"A page holds {MOST_LINKS:,} links and pictures. Move some to another page.", field)
    return text


def count_links(text: str) -> int:
    return sum(len(references_in(body)) for body in bodies_of(blocks_of(text)).values())


def text_to_store(writer: Seat, page: Page | None, text: str, base: str | None = None) -> str:
    """No refusal depends on what the writer cannot see."""
    seen = read(writer, page) if page else None
    text = checked_text(text, was=seen.text if seen else "")
    if seen and base is not None:
        together = merged(typed.tidied(base[: 2 * typed.LONGEST_PAGE]), text, seen.text)
        if together.clashes:
            raise Clash(together.text, seen.text)
        text = checked_text(together.text, was=seen.text)
    if page and seen and text == seen.text:
        return page.text
    if writer.is_gm:
        return text
    as_they_were = set(seen.blocks) if seen else set()
    untidy = [block for block in blocks_of(text) if not block.is_tidy]
    if any(not block.is_secret or block not in as_they_were for block in untidy):
        raise Refusal(f"A secret passage starts with a line {OPENER} and ends with a line {CLOSER}", "text")
    if page is None:
        return text
    others = page.passages.exclude(key=Passage.OPEN).exclude(player=writer).values_list("key", flat=True)
    keep = set(others)
    whole = with_secrets_kept(blocks_of(page.text, page.is_plain), text, keep)
    if not keep <= {block.key for block in blocks_of(whole)}:
        raise Refusal(f"A secret passage here has no end. Put a line {CLOSER} after it.", "text")
    return whole
