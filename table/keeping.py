"""Keeping a post in the journal."""

from django.utils.text import Truncator

from campaigns.access import entry_for
from campaigns.models import Audience, Seat
from journal.actions.pages import save_page, unused_title
from journal.models import Page
from journal.text.markdown import plain_words
from play.models import Message
from rules.refusal import Refusal
from table.history.markdown import plain_in_markdown
from web.templating import url


def keep_in_the_journal(actor: Seat, entry_id: str) -> Page:
    """What everyone heard makes a page for everyone. A whisper makes one for its keeper and the GMs."""
    entry = entry_for(actor, entry_id, Message.KIND)
    if not entry.text:
        raise Refusal("That message has no words to keep.")
    who = entry.message.speaker or entry.author_name
    words = entry.text if entry.message.is_post else plain_in_markdown(entry.text)
    title = Truncator(f"{who}: {plain_words(entry.text)}").chars(60)
    source = f"*{plain_in_markdown(who)}, [in the log]({url('history-entry', actor.campaign_id, entry.pk)})*"
    audience = "everyone" if entry.audience == Audience.EVERYONE else "gm"
    return save_page(actor, None, title=unused_title(actor, title), text=f"{words}\n\n{source}", audience=audience)
