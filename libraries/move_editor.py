"""The move editor: a move as form fields, reshaped by its buttons and saved only on Save."""

from dataclasses import dataclass

from django.http import QueryDict

from libraries.clause_editor import clause_draft, option_draft, written_clause, written_option
from libraries.editor import Node
from libraries.effect_editor import Menu, Menus
from rules.three_d6.library import RANKS
from rules.three_d6.move_notation import ANY_SKILL, CLAUSE_KEYS, OUTCOME_KEYS
from rules.three_d6.move_words import heading
from rules.three_d6.moves import ALWAYS, OUTCOMES, Method
from rules.three_d6.reading import Written
from rules.three_d6.requirements import Degree
from rules.words import signed
from web.drafts import Draft, draft_of, number_or_text, numbered, part, reach, rows, typed

_NEEDS = "1"
"""The path of the requirements, whose fields are those of `libraries.editor`."""
_FRESH: dict[str, Draft] = {
    "span": {"lasts": "until"},
    "pick": {"good": "1"},
    "tokens": {"count": "2", "lasts": "scene"},
    "points": {"count": "3", "lasts": "scene"},
    "effect": {"lasts": "1 roll"},
}
_LISTS = ("options", "bad_options", "branches", "granted_by", "changes")


class MoveMenus(Menus):
    triggers = (("when", "When"), ("if", "If"), ("each_session", "At the start of each session"))
    pickers = (("player", "The player picks"), ("gm", "The GM picks"))
    good = (("", "no options"), *((n, f"{n} of the options") for n in range(1, 7)))
    bad = (("", "and no bad ones"), *((n, f"and {n} of the bad options") for n in range(1, 7)))
    accesses = (
        ("everyone", "Everyone has it"),
        ("bought", "It is bought with XP"),
        ("granted", "A rank grants it"),
        ("either", "It is bought, or a rank grants it"),
    )
    clause_parts = (
        ("span", "Until or for"),
        ("pick", "List"),
        ("tokens", "Tokens"),
        ("points", "Points"),
        ("effect", "Effect"),
    )
    changed = (
        ("counter", "Change the counter"),
        ("condition", "Give the condition"),
        ("insanity", "Inflict or worsen the insanity"),
        ("clock", "Move the clock"),
    )
    bearers = (("roller", "for the roller"), ("target", "for a target"))
    steps = tuple((step, f"by {signed(step)}") for step in (*range(1, 7), *range(-1, -7, -1)))
    degrees = tuple((degree.key, f"at least {degree.label}") for degree in Degree)
    ranks = tuple((rank, f"at rank {rank}, {name}") for rank, name in RANKS.items())

    @property
    def granters(self) -> Menu:
        return [("", "Choose a skill"), *((skill.id, skill.name) for skill in self.library.skills.values())]

    @property
    def dice(self) -> Menu:
        return [
            (Method.THREE_DICE, "roll 3d6"),
            *((f"trait:{trait.id}", f"roll 3d6 + {trait.name}") for trait in self.library.traits.values()),
            (ANY_SKILL, "roll 3d6 + a skill chosen at the time"),
            ("", "use no dice"),
            (Method.HALF_DIE, "roll d6/2"),
            (Method.COIN, "flip a coin"),
            *((f"take:{take}", words) for take, words in self.takes[1:]),
            *((f"skill:{id}", f"roll 3d6 + {name}") for id, name in self.skills),
        ]


@dataclass(frozen=True)
class Section:
    key: str
    clause: Draft
    applies: bool
    """One that does not suit the dice is hidden and not saved, but keeps what was typed in it."""
    optional: bool

    @property
    def title(self) -> str:
        return heading(self.key)


@dataclass
class MoveEditor:
    draft: Draft
    needs: Node
    added: str = ""
    """The path of the part that was just added, which gets the focus."""

    def __post_init__(self) -> None:
        if not self.needs.is_group:
            self.needs = Node("all", parts=[self.needs])
        self.needs.number(_NEEDS)
        if typed(self.draft, "access") in ("granted", "either") and not rows(self.draft, "granted_by"):
            self.draft["granted_by"] = numbered([{"skill": ""}])

    @classmethod
    def blank(cls) -> "MoveEditor":
        return cls({"trigger": "when", "dice": "3d6", "access": "everyone", "cost": "1"}, Node("all"))

    @classmethod
    def from_written(cls, move: Written) -> "MoveEditor":
        trigger = next(key for key in ("when", "if", "each_session") if key in move)
        roll = move.get("roll", "")
        access = ("either" if "cost" in move else "granted") if "granted_by" in move else "bought"
        draft = {
            "name": move["name"],
            "secret": "on" if move.get("secret") else "",
            "trigger": trigger,
            "words": move.get("when", move.get("if", "")),
            "dice": roll if isinstance(roll, str) else "{}:{}".format(*next(iter(roll.items()))),
            "access": "everyone" if "for_everyone" in move else access,
            "cost": str(move.get("cost", 1)),
            "granted_by": numbered([{**grant, "rank": str(grant["rank"])} for grant in move.get("granted_by", [])]),
            **{
                key: numbered([option_draft(option) for option in move.get(key, [])])
                for key in ("options", "bad_options")
            },
            **{key: clause_draft(move[key]) for key in OUTCOME_KEYS if key in move},
            **(
                {ALWAYS: clause_draft({key: move[key] for key in move if key in CLAUSE_KEYS})} if "then" in move else {}
            ),
        }
        return cls(draft, Node.from_written(move.get("requires", {"all": []})))

    @classmethod
    def from_form(cls, form: QueryDict) -> "MoveEditor":
        """The move as posted, after the edit that the pressed button names."""
        editor = cls(draft_of(form, "m"), Node.from_form(form, _NEEDS))
        verb, _, path = form.get("edit", "").partition(":")
        *steps, last = path.split(".")[:6]
        if verb == "add" and last in _LISTS:
            parent = reach(editor.draft, steps)
            path += f".{len(rows(parent, last))}"
            parent[last] = numbered([*rows(parent, last), {"price": "1"}])
        elif verb == "add":
            reach(editor.draft, steps)[last] = dict(_FRESH.get(last, {"then": ""}))
            if last in ("pick", "points") and not (rows(editor.draft, "options") or rows(editor.draft, "bad_options")):
                editor.draft["options"] = numbered([{"price": "1"}])
        elif verb == "drop":
            reach(editor.draft, steps).pop(last, None)
        else:
            editor.needs.edit(verb, path)
        return cls(editor.draft, editor.needs, path if verb == "add" else "")

    @property
    def _by_itself(self) -> bool:
        return typed(self.draft, "trigger") == "each_session"

    @property
    def _outcomes(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        kind = "" if self._by_itself else typed(self.draft, "dice").partition(":")[0]
        named = {method.value: method for method in OUTCOMES} | {"": Method.NO_DICE}
        return OUTCOMES[named.get(kind, Method.THREE_DICE)]

    @property
    def sections(self) -> list[Section]:
        needed, optional = self._outcomes
        keys = dict.fromkeys([*needed, *(key for key in (ALWAYS, *OUTCOME_KEYS) if key in self.draft)])
        return [Section(key, part(self.draft, key), key in (*needed, *optional), key in optional) for key in keys]

    @property
    def more_outcomes(self) -> list[tuple[str, str]]:
        return [(key, heading(key)) for key in self._outcomes[1] if key not in self.draft]

    def written(self, blank: str = "") -> Written:
        """`blank` stands in for words that are not typed yet, so that a preview need not wait for them."""
        draft, access = self.draft, typed(self.draft, "access")
        move: Written = {"name": typed(draft, "name") or blank, "for_everyone": access == "everyone"}
        if typed(draft, "secret"):
            move["secret"] = True
        if self._by_itself:
            move["each_session"] = True
        else:
            move["if" if typed(draft, "trigger") == "if" else "when"] = typed(draft, "words") or blank
            kind, _, which = typed(draft, "dice").partition(":")
            move["roll"] = {kind: which} if which else kind or None
        for key in ("options", "bad_options"):
            move[key] = [written_option(row, blank) for row in rows(draft, key)]
        for section in self.sections:
            if section.applies:
                clause = written_clause(section.clause, blank)
                move |= clause if section.key == ALWAYS else {section.key: clause}
        if access in ("bought", "either"):
            move["cost"] = number_or_text(draft, "cost")
        if access in ("granted", "either"):
            grants = rows(draft, "granted_by")
            move["granted_by"] = [
                {"skill": typed(grant, "skill"), "rank": number_or_text(grant, "rank")} for grant in grants
            ]
        return move | ({"requires": self.needs.bare().written()} if self.needs.parts else {})


def place_of(field: str | None) -> str:
    """Where in the form a refusal's field is."""
    path = {"if": "when", "for_everyone": "cost"}.get(field or "", field or "name")
    return f"{ALWAYS}.{path}" if path.split(".")[0] in CLAUSE_KEYS else path
