"""One Markdown file, as a page."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

import yaml

from journal.models import Page
from journal.reading import EVERYONE
from journal.text.passages import CLOSER, OPENER
from play.models.handouts import title_key
from rules.words import fold
from transfer.files import decoded
from transfer.journal.exports import MARK
from web.text import LONGEST_LINE, LONGEST_NAME

LONGEST_HEAD = 10_000
_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?\n)??---[ \t]*(?:\n|\Z)", re.DOTALL)
_KEY = re.compile(r"^([\w -]+):", re.MULTILINE)
_COMMENT = re.compile(r"%%(.*?)(?:%%|\Z)", re.DOTALL)
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_OUR_KEYS = {MARK, "title", "kind", "audience", "lead", "subject", "session", "part", "players_write", "plain"}
_KINDS = {
    Page.Kind.PERSON: "person people persons npc npcs character characters",
    Page.Kind.PLACE: "place places location locations",
    Page.Kind.FACTION: "faction factions organisation organisations organization organizations",
    Page.Kind.THING: "thing things item items",
    Page.Kind.CLUE: "clue clues handout handouts",
    Page.Kind.SESSION: "session sessions",
    Page.Kind.NOTE: "note",
}
_KIND_BY_WORD = {word: kind.value for kind, words in _KINDS.items() for word in words.split()}


@dataclass
class Note:
    path: PurePosixPath
    title: str
    text: str
    kind: str = Page.Kind.NOTE
    for_everyone: bool = False
    lead: str = ""
    subject: str = ""
    session: int | None = None
    part: str = ""
    players_write: bool = False
    is_plain: bool = False
    is_ours: bool = False
    """Thrice wrote it, so nothing in it is Obsidian's own."""


def read_note(path: PurePosixPath, raw: bytes) -> Note:
    """Front matter that Thrice has no use for is kept, at the top of the page, as a secret passage."""
    text = _CONTROLS.sub("", re.sub(r"\r\n?", "\n", decoded(raw)))
    head = _FRONT_MATTER.match(text)
    about = _mapping_in(head[1] or "") if head else None
    if head and about is not None:
        text = text[head.end() :]
    said = {key: _one_line(value) for key, value in (about or {}).items() if isinstance(value, str)}
    if not (MARK in said and said.get("plain") == "true"):
        text = _COMMENT.sub(lambda comment: f"\n{OPENER}\n{comment[1].strip()}\n{CLOSER}\n", text)
        text = re.sub(r"%\\(?=%)", "%", text) if MARK in said else text
    if head and about and about.keys() - _keys_put_to_use(said):
        text = f"{OPENER}\n```\n{head[1]}```\n{CLOSER}\n\n{text.lstrip()}"
    title = next((title for title in (said.get("title", ""), _one_line(path.stem)) if title_key(title)), "Page")
    if len(title) > LONGEST_NAME:
        title, text = title[: LONGEST_NAME - 1].strip() + "…", f"# {title}\n\n{text.lstrip()}"
    words = [said.get("kind", ""), said.get("type", ""), *reversed(path.parent.parts)]
    is_of_a_session = said.get("part") in Page.Part.values and re.fullmatch(r"[0-9]{1,6}", said.get("session", ""))
    return Note(
        path=path,
        title=title,
        text=text.strip(),
        kind=next((_KIND_BY_WORD[fold(word)] for word in words if fold(word) in _KIND_BY_WORD), Page.Kind.NOTE.value),
        for_everyone=said.get("audience") == EVERYONE,
        lead=said.get("lead", "")[:LONGEST_LINE],
        subject=said.get("subject", ""),
        session=int(said["session"]) if is_of_a_session else None,
        part=said["part"] if is_of_a_session else "",
        players_write=said.get("players_write") == "true",
        is_plain=MARK in said and said.get("plain") == "true",
        is_ours=MARK in said,
    )


def _keys_put_to_use(said: dict[str, str]) -> set[str]:
    if MARK in said:
        return _OUR_KEYS
    return {"title", "lead", "kind"} if fold(said.get("kind", "")) in _KIND_BY_WORD else {"title", "lead"}


def _mapping_in(head: str) -> dict[str, Any] | None:
    """None if it is no front matter, and so stays in the text. Of what is no sound YAML it gives only the keys."""
    with suppress(yaml.YAMLError, RecursionError, ValueError):
        if len(head) <= LONGEST_HEAD:
            about = yaml.load(head, yaml.BaseLoader)  # It builds only strings.
            return about if isinstance(about, dict) else None if head.strip() else {}
    return {f"{key}?": None for key in _KEY.findall(head)} or None


def _one_line(text: str) -> str:
    return " ".join(_CONTROLS.sub(" ", text.encode(errors="replace").decode()).split())
