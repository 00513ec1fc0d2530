"""Notes for the game's designer, and the questions that a GM asks when a session ends."""

from collections.abc import Mapping, Sequence

from django.db.models import QuerySet

from campaigns.allowances import require_space_in
from campaigns.models import Seat
from campaigns.writing import writing
from journal.actions.home import HOME
from libraries.access import edges_for, library_for, roles_for
from play.access import game_sessions
from rules.refusal import Conflict, Refusal
from rules.views import REFERENCES, manual_page
from table.access import card_at
from table.models import Feedback, Questionnaire
from table.projection import line_of
from web import text as typed

USUAL_QUESTIONS = (
    "What was the best moment?",
    "Which rule got in the way, or was hard to follow?",
    "What would you change?",
)
MOST_QUESTIONS = 3
MOST_NOTES_EACH = 1_000


def feedback_for(viewer: Seat) -> QuerySet[Feedback]:
    notes = Feedback.objects.filter(campaign=viewer.campaign_id)
    return notes if viewer.is_gm else notes.filter(author=viewer.user_id)


def subject_in_words(viewer: Seat, roll: str = "", entry: str = "", rules: str = "", session: int | None = None) -> str:
    """As the viewer sees it, and without anybody's name. `rules` is a page, or a page and a section: double#time."""
    if len([given for given in (roll, entry, rules, session) if given]) > 1:
        raise Refusal("A note is about one thing: a roll, an entry of the library, the rules or a session.")
    if roll:
        line = line_of(card_at(viewer, roll, "roll"))
        return "A roll: " + " · ".join(filter(None, (line.what, line.modifiers, line.dice, line.outcome)))
    if entry:
        return f"In the library: {_name_in_the_library(viewer, entry)}"
    if rules:
        return _part_of_the_rules(rules)
    if session and session not in [held.number for held in game_sessions(viewer)]:
        raise Refusal(f"There has been no session {session}.", "session")
    return f"Session {session}" if session else ""


def _name_in_the_library(viewer: Seat, entry_id: str) -> str:
    library = library_for(viewer)
    for entries in (library.skills, library.moves, library.traits, library.insanities):
        if entry_id in entries:
            return entries[entry_id].name
    if found := edges_for(viewer).get(entry_id) or roles_for(viewer).get(entry_id):
        return found.name
    raise Refusal("That is not in the library.", "entry")


def _part_of_the_rules(address: str) -> str:
    page, _, section = address.partition("#")
    sections = dict(manual_page(page).sections) if page in REFERENCES else {}
    if page not in REFERENCES or (section and section not in sections):
        raise Refusal("That is no part of the rules.", "rules")
    return ", ".join(filter(None, (f"The rules: {REFERENCES[page]}", sections.get(section))))


def leave_feedback(
    actor: Seat, text: str, roll: str = "", entry: str = "", rules: str = "", session: int | None = None
) -> Feedback:
    """Nothing is added to the log, so other players cannot tell that it was left."""
    text = typed.passage(text, "text", typed.LONGEST_MESSAGE, missing="Write a sentence or two.")
    about = subject_in_words(actor, roll, entry, rules, session)
    require_space_in(actor)
    with writing(actor, even_if_archived=True) as write:
        if write.campaign.feedback.filter(author=actor.user_id).count() >= MOST_NOTES_EACH:
            raise Refusal(f"One person can leave {MOST_NOTES_EACH:,} notes in a campaign.", "text")
        return write.campaign.feedback.create(
            author=write.seat.user, author_name=write.seat.name, about=about, session=session, text=text
        )


def checked_questions(questions: Sequence[str]) -> list[str]:
    asked = list(dict.fromkeys(typed.line(one, "questions") for one in questions if one.strip()))
    if not 1 <= len(asked) <= MOST_QUESTIONS:
        raise Refusal("Ask one, two or three questions, each on a line of its own.", "questions")
    return asked


def ask_questions(actor: Seat, questions: Sequence[str] = USUAL_QUESTIONS) -> None:
    """About the newest session. They take the place of any that were asked before."""
    asked = checked_questions(questions)
    with writing(actor, gm=True) as write:
        newest = next(iter(game_sessions(write.seat)), None)
        if newest is None:
            raise Refusal("There has been no session to ask about.")
        Questionnaire.objects.update_or_create({"session": newest.number, "questions": asked}, campaign=write.campaign)
        write.announce("The GM has some questions about the session. They are on Home.")
        write.touch(HOME)


def questions_for(viewer: Seat) -> Questionnaire | None:
    """Unless the viewer has answered one of them."""
    asked = Questionnaire.objects.filter(campaign=viewer.campaign_id).first()
    if asked is None:
        return None
    answers = feedback_for(viewer).filter(author=viewer.user_id, session=asked.session, question__in=asked.questions)
    return None if answers.exists() else asked


def answer_questions(actor: Seat, answers: Mapping[str, str]) -> None:
    """Each answer is given under its question's words. Any but one can be left empty."""
    given = {question: typed.passage(text, "answers", typed.LONGEST_MESSAGE) for question, text in answers.items()}
    with writing(actor) as write:
        asked = questions_for(write.seat)
        if asked is None or given.keys() - asked.questions:
            raise Conflict("Those questions are answered already, or the GM has asked others.")
        if not any(given.values()):
            raise Refusal("Answer at least one.", "answers")
        for question, text in given.items():
            if text:
                write.campaign.feedback.create(
                    author=write.seat.user,
                    author_name=write.seat.name,
                    about=f"Session {asked.session}",
                    session=asked.session,
                    question=question,
                    text=text,
                )
