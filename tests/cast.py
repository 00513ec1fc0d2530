"""The one cast of every test: a GM, two players with a character in play each, and an outsider."""

import json
import re
from functools import cached_property
from io import BytesIO
from pathlib import Path

import yaml
from bs4 import BeautifulSoup
from django.test import Client
from PIL import Image

from accounts.actions import create_account, make_token
from accounts.sessions import BACKEND
from campaigns.actions.campaigns import change_campaign
from campaigns.actions.seats import join
from campaigns.models import Entry
from characters.access import character_for
from characters.actions.characters import change_character, create_character
from characters.actions.skills import set_rank, set_trait
from characters.move_rows import holding_rows
from characters.sections.grid.actions import change_grid
from characters.sections.timeline.actions import change_life, write_period
from characters.sheets import load_sheet
from journal.actions.pages import save_page
from journal.actions.showing import reveal
from libraries.access import library_for, subject_named
from libraries.actions.lore import save_archive, save_subject
from libraries.actions.offers import save_move
from play.actions.recording import RollRequest
from play.actions.rolls import make_roll
from play.starting import start_campaign
from rules.dice import loaded
from rules.three_d6.attempts import Attempt
from rules.three_d6.moves import CoreMove
from table.access import card_at
from table.projection import serialized

SAMPLE = yaml.safe_load((Path(__file__).parent / "samples/library.yaml").read_text(encoding="utf-8"))
CHAPTERS = [
    {"name": "Mechanics"},
    {"name": "Carbine", "kind": "tool", "promotes": 1},
    {"name": "Shooting"},
    {"name": "Strength", "kind": "talent", "promotes": 2},
]
PASSWORD = "a few plain words"
AWKWARD = 'Jinx "Chef" O’Néil <b>'


def picture(size=(40, 60), kind="PNG", **options):
    Image.new("RGB", size, "teal").save(file := BytesIO(), kind, **options)
    return file.getvalue()


def browser(**defaults):
    return Client(SERVER_NAME="localhost", **defaults)


class Person:
    """Paths without a leading slash are within the campaign."""

    def __init__(self, table, name):
        self.table = table
        self.user = create_account(name, PASSWORD)
        self.seat = None

    @cached_property
    def client(self):
        client = browser()
        client.force_login(self.user, BACKEND)
        return client

    @cached_property
    def token(self):
        return make_token(self.user, "tests")[1]

    def _page(self, path):
        return path if path.startswith("/") else f"/c/{self.table.id}/{path}"

    def get(self, path, **query):
        return self.client.get(self._page(path), query)

    def read(self, path, **query):
        response = self.get(path, **query)
        assert response.status_code == 200
        return " ".join(response.text.split())

    def post(self, path, **fields):
        return self.client.post(self._page(path), fields)

    def click(self, path, headers=None, **fields):
        return self.client.post(self._page(path), fields, headers={"HX-Request": "true", **(headers or {})})

    def api(self, method, path, body=None, headers=None):
        within = path if path.startswith("/") else f"/campaigns/{self.table.id}/{path}"
        return browser().generic(
            method,
            path if "://" in path else f"/api/v1{within}",
            "" if body is None else json.dumps(body),
            "application/json",
            headers={"Authorization": f"Bearer {self.token}", **(headers or {})},
        )

    def results(self, path):
        response = self.api("GET", path)
        assert response.status_code == 200
        return response.json()["results"]


class Table:
    def __init__(self):
        self.gm, self.player, self.other, self.outsider = (
            Person(self, name) for name in ("Maren", "Noor", "Jonas", "Petra")
        )
        self.gm.seat = start_campaign(self.gm.user, "The Drowned Coast")
        self.campaign = self.gm.seat.campaign
        self.id = self.campaign.pk
        self.invitation = self.campaign.invitations.get()
        self.player.seat = join(self.player.user, self.invitation)
        self.other.seat = join(self.other.user, self.invitation)
        self.ilse = self.build(self.player, "Ilse", {"Cooking": 2, "History": 1}, {"Charisma": 1})
        self.tomas = self.build(self.other, "Tomas", {"Sailing": 2})

    def id_of(self, name):
        return library_for(self.gm.seat).find(name).id

    def build(self, person, name, ranks=(), traits=(), draft=False, **whose):
        character = create_character(person.seat, name, **whose).pk
        for trait, value in dict(traits).items():
            set_trait(person.seat, character, self.id_of(trait), value)
        for skill, rank in dict(ranks).items():
            self.set_rank(person, character, skill, rank)
        if not draft:
            change_character(person.seat, character, state="playing")
        return character

    def set_rank(self, person, character, skill, rank):
        set_rank(person.seat, character, self.id_of(skill), rank)

    def live(self, character, age=20):
        """At 20: Mechanics 4/4, Carbine 6/2, Shooting 2/2 and Strength 3/1."""
        change_life(self.gm.seat, character, age=age)
        for number, chapter in enumerate(CHAPTERS, 1):
            write_period(self.gm.seat, character, number, **chapter)

    def allocate(self, character):
        """Each Ability is 4, and the rest are 3."""
        scores = {f"{column}_ability": 4 for column in ("physical", "mental", "spiritual")}
        words = {"class": "Cop", "physical": "Tough", "mental": "Determined", "spiritual": "Cynical"}
        change_grid(self.gm.seat, character, scores, words)

    def settings(self, **changes):
        change_campaign(self.gm.seat, **changes)
        self.campaign.refresh_from_db()

    def sheet(self, character):
        self.campaign.refresh_from_db()
        return load_sheet(character_for(self.gm.seat, character), library_for(self.gm.seat))

    def ratings(self, character):
        return {rating.name: rating.value for rating in self.sheet(character).ratings}

    def roll(self, person, character, rating="Cooking", faces=(3, 4, 4), **rest):
        attempt = Attempt(rating) if isinstance(rating, str) else rating
        return make_roll(person.seat, RollRequest(character, attempt, **rest), dice=loaded(*faces))[0].pk

    def move_id(self, name):
        return library_for(self.gm.seat).move(name).id

    def write_move(self, **written):
        return save_move(self.gm.seat, None, written).id

    def make(self, move, faces=(), person=None, **rest):
        """Ilse makes a move."""
        return self.roll(person or self.player, self.ilse, Attempt(move=move), faces, **rest)

    def card(self, person, entry):
        return serialized(card_at(person.seat, entry))

    def holdings(self, character):
        return [(row.holding.name, row.holding.left, row.terms) for row in holding_rows(self.sheet(character))]

    def inbox(self, person):
        return [entry["id"] for entry in person.results("inbox/")]

    def prepare_the_customs_house(self):
        """The sample library's subject and archive."""
        (subject,), (archive,) = SAMPLE["subjects"], SAMPLE["archives"]
        return save_subject(self.gm.seat, None, **subject), save_archive(self.gm.seat, None, **archive)

    def consult(self, person, character, subject="The Customs House", skill="History", **rest):
        return self.roll(person, character, Attempt(skill, CoreMove.CONSULT, subject=subject), **rest)

    def secret_of(self, subject):
        return next(piece.key for piece in subject_named(self.gm.seat, subject).pieces if piece.label == "A secret")

    def write(self, title, text="", audience="everyone", person=None, **rest):
        return save_page((person or self.gm).seat, None, title=title, text=text, audience=audience, **rest).pk

    def reveal(self, page, place, *people):
        """To everyone, unless some are named."""
        passage = self.gm.api("GET", f"pages/{page}/").json()["passages"][place]["id"]
        reveal(self.gm.seat, page, passage, [person.seat.pk for person in people] or ["everyone"])

    def journal(self, person):
        return [finding["label"] for finding in person.results("journal/")]

    def last_news(self):
        return Entry.objects.filter(campaign=self.id).latest("position").text


def refused_fields(page):
    """The names of the fields that a form's page shows an error beside."""
    return re.findall(r'id="id_([\w-]+)_error"', page.text)


def value_of(page, name):
    return BeautifulSoup(page.text, "html.parser").find("input", attrs={"name": name})["value"]


def fields_of(form):
    """What a browser would send."""
    sent = {}
    for field in form.select("input[name], select[name], textarea[name]"):
        if field.get("type") in ("radio", "checkbox") and not field.has_attr("checked"):
            continue
        if field.name == "select":
            value = (field.find("option", selected=True) or field.option)["value"]
        elif field.name == "textarea":
            value = field.text.removeprefix("\n")
        else:
            value = field.get("value", "on" if field.get("type") == "checkbox" else "")
        sent.setdefault(field["name"], []).append(value)
    return {name: values if len(values) > 1 else values[0] for name, values in sent.items()}


def form_at(person, path, selector="form.form", **query):
    return fields_of(BeautifulSoup(person.get(path, **query).text, "html.parser").select_one(selector))


def panel_fields(person, **query):
    return form_at(person, "", "#desk", **query)
