from collections.abc import Iterable
from typing import Any

from django import forms
from django.http import QueryDict

from libraries.access import of_kind
from libraries.kinds.cleaning import LONGEST_DESCRIPTION
from libraries.models import Catch
from rules.after_dark import roles
from rules.edge.edges import MORTAL_KINDS
from rules.three_d6.difficulty import OBSCURITIES
from rules.three_d6.insanities import LONGEST_SYMPTOM
from rules.three_d6.knowledge import TIERS, Archive, Subject, tier_name
from rules.three_d6.library import Kind, Library
from rules.words import name_key
from web.forms import name_field, passage_field
from web.text import LONGEST_NAME


class TraitForm(forms.Form):
    name = name_field("Name")
    description = forms.CharField(
        required=False,
        max_length=LONGEST_DESCRIPTION,
        help_text="One line that tells a player what it is for.",
        widget=forms.Textarea({"rows": 2}),
    )


class EdgeForm(TraitForm):
    kind = forms.ChoiceField(
        choices=[(kind.value, f"{kind.label}: {kind.means}") for kind in MORTAL_KINDS],
        initial=MORTAL_KINDS[0].value,
        widget=forms.RadioSelect,
    )
    supernatural = forms.BooleanField(required=False, help_text="It is suggested only to those who may pick one.")


class CatchForm(forms.Form):
    name = name_field("What happens", placeholder="Somebody heard, and is coming to look")
    kind = forms.ChoiceField(choices=Catch.Kind, initial=Catch.Kind.CONSEQUENCE, widget=forms.RadioSelect)


class RoleForm(TraitForm):
    kind = forms.ChoiceField(
        choices=[
            (roles.Kind.VILLAGE.value, "A village role: public, and picked by a player"),
            (roles.Kind.NIGHT.value, "A night role: secret, and dealt by you"),
        ],
        initial=roles.Kind.VILLAGE.value,
        widget=forms.RadioSelect,
        help_text="If a village role becomes a night role, whoever has it loses it, and is told to pick another.",
    )
    effect = forms.ChoiceField(
        label="Its ability",
        required=False,
        choices=[
            ("", "None, or my own words"),
            *((effect.value, f"{effect.capitalize()}: {effect.means}") for effect in roles.Effect),
        ],
        help_text="Fights and votes are public, so Hardy or Respected can give a night role away.",
    )
    ability = passage_field(
        "Or an ability in your own words", "It is used on somebody at night, and you rule on it.", LONGEST_DESCRIPTION
    )
    team = forms.CharField(
        label="A night role’s team",
        required=False,
        max_length=LONGEST_NAME,
        help_text="Such as Werewolves. Its members know each other, and win together. Leave it empty for the village.",
    )


def _secret_field() -> forms.BooleanField:
    return forms.BooleanField(
        required=False,
        label="It is secret",
        help_text="Only players who hold it, or whom you show it, know of it. Their rolls with it are private.",
    )


class InsanityForm(TraitForm):
    minor = passage_field("What it does while it is Minor", longest=LONGEST_SYMPTOM, rows=2)
    major = passage_field("While it is Major", longest=LONGEST_SYMPTOM, rows=2)
    ruling = passage_field("While it is Ruling", longest=LONGEST_SYMPTOM, rows=2)


class TableForm(TraitForm):
    rows = passage_field("Rows, one a line", "Each is as likely as any other. Repeat one to favour it.", None, rows=12)

    def clean_rows(self) -> list[str]:
        return list(self.cleaned_data["rows"].splitlines())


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
    secret = _secret_field()

    def __init__(self, *args: Any, library: Library, skill_id: str | None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        others = [
            (skill.id, skill.name)
            for skill in of_kind(library, languages=False).values()
            if skill.id != skill_id and not skill.minor
        ]
        for name, blank in (("minor_of", "None: it has ranks of its own"), ("limited_to", "No limit")):
            self.fields[name].choices = [("", blank), *others]  # type: ignore[attr-defined]


class LanguageForm(TraitForm):
    kind = forms.ChoiceField(
        label="What it is",
        choices=[
            (Kind.LANGUAGE, "A language, spoken and written"),
            (Kind.ETIQUETTE, "An etiquette: a court, a bureaucracy, a hostile crowd"),
            (Kind.CODE, "A code: a cant, signal flags"),
        ],
        initial=Kind.LANGUAGE,
        widget=forms.RadioSelect,
    )
    starting = forms.BooleanField(
        required=False,
        label="It is the common tongue: everyone is Fluent, free",
        help_text="There is one. Ticking this takes it from any other.",
    )
    secret = _secret_field()


class SubjectForm(forms.Form):
    name = name_field(
        "Subject",
        "A player who types this name consults it. Letter case, spacing and a leading “the” make no difference.",
    )
    topic = forms.CharField(
        required=False,
        max_length=LONGEST_NAME,
        help_text="Optional: what archives are rated by, such as Local History.",
    )
    obscurity = forms.TypedChoiceField(
        choices=[(level, f"{level}: {words}") for level, words in OBSCURITIES.items()],
        coerce=int,
        help_text="The roll’s difficulty. The more useful a thing is, the more obscure it normally is.",
    )
    skills = forms.MultipleChoiceField(
        label="Skills that know it",
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="With any other skill, you decide what is learned. Tick none, and any skill will do.",
    )
    tenuous = forms.MultipleChoiceField(
        label="Skills with a tenuous link",
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="They add 1 to the difficulty.",
    )
    fragments = passage_field("Fragments", "What a weak success recalls.")
    lead = passage_field("A lead", "Where to learn more. It comes with the fragments.")
    full = passage_field(
        "Full knowledge", "What a strong success knows. It should spare them learning it the hard way."
    )
    secrets = passage_field(
        "Secrets, one a line",
        "You hand these over after a strong success. Make them leads to chase: big revelations belong to adventure.",
        longest=None,
    )

    def __init__(self, sent: QueryDict | None, library: Library, subject: Subject | None) -> None:
        initial = {**vars(subject), "secrets": "\n".join(subject.secrets)} if subject else {}
        super().__init__(
            sent, initial=initial | {f"depth_{t}": facts for t, facts in initial.get("depths", {}).items()}
        )
        linked = (*subject.skills, *subject.tenuous) if subject else ()
        offered = [
            (s.id, s.name) for s in library.skills.values() if s.id in linked or not (s.retired or s.is_language)
        ]
        self.fields["skills"].choices = self.fields["tenuous"].choices = offered  # type: ignore[attr-defined]
        self.fields |= {f"depth_{tier}": passage_field(f"Depth {tier_name(tier)}") for tier in TIERS}

    @property
    def links(self) -> list[forms.BoundField]:
        return [self["skills"], self["tenuous"]]

    @property
    def by_outcome(self) -> list[forms.BoundField]:
        return [self["fragments"], self["lead"], self["full"]]

    @property
    def by_depth(self) -> list[forms.BoundField]:
        return [self[f"depth_{tier}"] for tier in TIERS]

    def changes(self) -> dict[str, Any]:
        given = dict(self.cleaned_data)
        depths = {tier: given.pop(f"depth_{tier}") for tier in TIERS}
        return given | {"depths": depths, "secrets": given["secrets"].splitlines()}


class ArchiveForm(forms.Form):
    name = name_field("Name", placeholder="The Chapel Muniments")
    description = passage_field("Your notes on it", longest=LONGEST_DESCRIPTION)

    def __init__(self, sent: QueryDict | None, subjects: Iterable[Subject], archive: Archive | None) -> None:
        super().__init__(sent, initial=vars(archive) if archive else None)
        rated = archive.topics if archive else {}
        topics = {name_key(topic): topic for topic in (*(s.topic or s.name for s in subjects if not s.retired), *rated)}
        tiers = [("", "Nothing on it"), *((tier, f"Down to depth {tier_name(tier)}") for tier in TIERS)]
        self.topics = {f"topic_{folded.encode().hex()}": topic for folded, topic in sorted(topics.items())}
        for name, topic in self.topics.items():
            self.fields[name] = forms.ChoiceField(label=topic, choices=tiers, required=False, initial=rated.get(topic))

    def changes(self) -> dict[str, Any]:
        given = self.cleaned_data
        topics = {topic: given[name] for name, topic in self.topics.items() if given[name]}
        return {"name": given["name"], "description": given["description"], "topics": topics}
