from journal.models.home import Front, GameDate, Reply
from journal.models.pages import Link, News, Page, Passage, Showing, Version
from journal.models.pictures import Picture, PictureFile, Pin

__all__ = [
    "Front",
    "GameDate",
    "Link",
    "News",
    "Page",
    "Passage",
    "Picture",
    "PictureFile",
    "Pin",
    "Reply",
    "Showing",
    "Version",
]
