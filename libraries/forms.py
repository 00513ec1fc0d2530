from typing import Any

from django import forms

from libraries.written import LONGEST_DESCRIPTION
from rules.three_d6.library import Library
from web.forms import name_field


class TraitForm(forms.Form):
    name = name_field("Name")
    description = forms.CharField(
        required=False,
        max_length=LONGEST_DESCRIPTION,
        help_text="One line that tells a player what it is for.",
        widget=forms.Textarea({"rows": 2}),
    )


class SkillForm(TraitForm):
    starting = forms.BooleanField(required=False, label="Everyone starts with it, free")
    minor_of = forms.ChoiceField(
        required=False,
        label="A minor skill of",
        help_text="A minor skill has no ranks. It costs 1 XP, and rolls with the rank of the skill chosen here.",
    )
    free = forms.BooleanField(required=False, label="As a minor skill, it is free to anyone with that skill")
    limited_to = forms.ChoiceField(
        required=False, label="Limited to the rank in", help_text="It never counts for more than that skill does."
    )

    def __init__(self, *args: Any, library: Library, skill_id: str | None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        others = [
            (skill.id, skill.name) for skill in library.skills.values() if skill.id != skill_id and not skill.minor
        ]
        for name, blank in (("minor_of", "None: it has ranks of its own"), ("limited_to", "No limit")):
            self.fields[name].choices = [("", blank), *others]  # type: ignore[attr-defined]
