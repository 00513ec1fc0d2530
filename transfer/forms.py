from typing import Any

from django import forms

from accounts.models import User
from libraries.access import shelf_of
from rules.refusal import Refusal
from transfer import imports
from transfer.files import LibraryFile, check_size, read_library_file
from web.forms import name_field


class ImportForm(forms.Form):
    file = forms.FileField(
        label="A file",
        required=False,
        help_text="A library as YAML or JSON, or a list of skills as CSV, TSV or XLSX.",
        error_messages={"empty": "There is nothing in it."},
    )
    pasted = forms.CharField(
        label="Or paste",
        required=False,
        strip=False,
        help_text="A skill on each line, with any description after a colon. Cells from a spreadsheet work too.",
        widget=forms.Textarea({"rows": 4, "dir": "auto", "placeholder": "Haggling: Get the better price\nKnots"}),
    )

    def __init__(self, *args: Any, user: User, offer_shelf: bool = True) -> None:
        super().__init__(*args)
        self.user, shelf = user, [(shelved.pk, shelved.name) for shelved in shelf_of(user)] if offer_shelf else []
        if shelf:
            choices = [("", "None"), *shelf]
            self.fields["shelved"] = forms.ChoiceField(
                label="Or merge in from your shelf", choices=choices, required=False
            )

    @property
    def source(self) -> str:
        """The field that was filled in."""
        filled = [name for name, value in self.cleaned_data.items() if value and str(value).strip()]
        if len(filled) != 1:
            raise Refusal("Give one thing to import: choose a file, or paste some lines.", "file")
        return filled[0]

    def read(self) -> tuple[LibraryFile, str]:
        """And a name for it."""
        given = self.cleaned_data[self.source]
        if self.source == "shelved":
            return imports.from_shelf(self.user, given)
        if self.source == "pasted":
            file = read_library_file(given.encode(errors="replace"))
            return file, imports.name_for(file, "Pasted lines.txt")
        check_size(given.size)
        file = read_library_file(given.read(), given.name)
        return file, imports.name_for(file, given.name)


class NameForm(forms.Form):
    name = name_field("Name")


class ShelveForm(forms.Form):
    over = forms.CharField(required=False)


class CharacterFileForm(forms.Form):
    file = forms.FileField(label="The character’s file", help_text="Download it from their sheet, in any Thrice.")
