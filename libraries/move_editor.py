"""The move editor: a move as form fields, reshaped by its buttons and saved only on Save."""

from dataclasses import dataclass

from django.http import QueryDict

from libraries.editor import Node
from libraries.effect_editor import Menu, Menus, effect_draft, span_draft, written_effect, written_span
from rules.three_d6.library import RANKS
from rules.three_d6.move_notation import ANY_SKILL, CLAUSE_KEYS, OUTCOME_KEYS
from rules.three_d6.move_words import heading
from rules.three_d6.moves import ALWAYS, OUTCOMES, Method
from rules.three_d6.reading import Written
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
_LISTS = ("options", "bad_options", "branches", "granted_by")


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
            ("take:10", "take 10, with no dice"),
            ("take:14", "take 14, with no dice"),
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
            "trigger": trigger,
            "words": move.get("when", move.get("if", "")),
            "dice": roll if isinstance(roll, str) else "{}:{}".format(*next(iter(roll.items()))),
            "access": "everyone" if "for_everyone" in move else access,
            "cost": str(move.get("cost", 1)),
            "granted_by": numbered([{**grant, "rank": str(grant["rank"])} for grant in move.get("granted_by", [])]),
            **{
                key: numbered([_option_draft(option) for option in move.get(key, [])])
                for key in ("options", "bad_options")
            },
            **{key: _clause_draft(move[key]) for key in OUTCOME_KEYS if key in move},
            **(
                {ALWAYS: _clause_draft({key: move[key] for key in move if key in CLAUSE_KEYS})}
                if "then" in move
                else {}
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
        if self._by_itself:
            move["each_session"] = True
        else:
            move["if" if typed(draft, "trigger") == "if" else "when"] = typed(draft, "words") or blank
            kind, _, which = typed(draft, "dice").partition(":")
            move["roll"] = {kind: which} if which else kind or None
        for key in ("options", "bad_options"):
            move[key] = [_written_option(row, blank) for row in rows(draft, key)]
        for section in self.sections:
            if section.applies:
                clause = _written_clause(section.clause, blank)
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


def _option_draft(option: Written) -> Draft:
    effect = {"effect": effect_draft(option["effect"])} if "effect" in option else {}
    return {"text": option["text"], "price": str(option["price"]), **effect}


def _written_option(draft: Draft, blank: str) -> Written:
    effect = {"effect": written_effect(part(draft, "effect"), blank)} if "effect" in draft else {}
    return {
        "text": typed(draft, "text") or blank,
        "price": number_or_text(draft, "price") if typed(draft, "price") else 1,
        **effect,
    }


def _clause_draft(clause: Written) -> Draft:
    draft = {"if": clause.get("if", ""), "then": clause["then"]}
    if "for" in clause or "until" in clause:
        draft["span"] = span_draft(clause)
    if "pick" in clause or "pick_bad" in clause:
        good, bad = str(clause.get("pick", "")), str(clause.get("pick_bad", ""))
        draft["pick"] = {"good": good, "bad": bad, "by": clause.get("picked_by", "player")}
    for key in ("tokens", "points"):
        if key in clause:
            draft[key] = {"count": str(clause[key]["count"]), **span_draft(clause[key])}
    if "effect" in clause:
        draft["effect"] = effect_draft(clause["effect"])
    return draft | {"branches": numbered([_clause_draft(branch) for branch in clause.get("branches", [])])}


def _written_clause(draft: Draft, blank: str) -> Written:
    clause: Written = {"then": typed(draft, "then") or blank, **written_span(part(draft, "span"), blank)}
    if pick := part(draft, "pick"):
        clause |= {"pick": number_or_text(pick, "good") or 0, "pick_bad": number_or_text(pick, "bad") or 0}
        clause["picked_by"] = typed(pick, "by") or "player"
    for key in ("tokens", "points"):
        if stock := part(draft, key):
            clause[key] = {"count": number_or_text(stock, "count"), **written_span(stock, blank)}
    if "effect" in draft:
        clause["effect"] = written_effect(part(draft, "effect"), blank)
    if branches := rows(draft, "branches"):
        clause["branches"] = [
            {"if": typed(branch, "if") or blank, **_written_clause(branch, blank)} for branch in branches
        ]
    return clause
