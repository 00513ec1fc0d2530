"""A whole game in one folder: a character has Luck, and adds it to one die against 7."""

from dataclasses import dataclass

from django.shortcuts import redirect
from django.urls import path
from rest_framework import serializers

from campaigns.access import seat_at
from characters.actions.editing import editing
from characters.sections.base import SheetSection
from play.systems.feats import FeatSystem
from rules.edge.rolls import EdgeRoll
from rules.feats import Fault, Worth
from rules.ratings import Part, Rating
from rules.systems import Preset


@dataclass(frozen=True)
class Luck:
    points: int | None
    tally = None

    @property
    def faults(self):
        return [Fault("luck", "Choose your Luck.")] if self.points is None else []

    def ratings(self):
        return [Rating("luck", "Luck", "charm", "charm", (Part("Luck", self.points or 0),))]

    def lists(self, name_or_id):
        return name_or_id.lower() == "luck"

    def worth(self, feat):
        feat.refuse_all_but()
        return Worth("Trust to Luck", (Part("Luck", self.points or 0),), "luck", "Luck")


def set_luck(actor, character_id, points):
    """It is kept as a counter, so that the toy needs no table of its own."""
    with editing(actor, character_id, section="luck") as edit:
        edit.character.belongings.update_or_create(kind="counter", name="Luck", defaults={"value": points})
        edit.touch()


def choose_luck(request, campaign_id, character_id):
    set_luck(seat_at(request, campaign_id), character_id, int(request.POST["points"]))
    return redirect("character", campaign_id, character_id)


class LuckSection(SheetSection):
    key = label = "luck"
    picked = "charm"
    pages = (path("luck/", choose_luck, name="choose-luck"),)

    def read(self, sheet):
        return Luck(next((thing.value for thing in sheet.belongings if thing.name == "Luck"), None))

    def gist(self, stock, viewer):
        return ["Fairly lucky"]

    def take_stock(self, actor, character_id, stock):
        set_luck(actor, character_id, 2)

    def file_field(self):
        return serializers.IntegerField(required=False)

    def pack(self, sheet, part):
        return part.points

    def unpack(self, unpacking, given):
        set_luck(unpacking.gm, unpacking.character_id, given)


class LuckyDie(FeatSystem):
    key = "lucky_die"

    def roll_for(self, campaign, feat, worth):
        return EdgeRoll(worth.value, 7)


PRESETS = {"toy": Preset("The toy", "A character is their Luck.", "One die against 7.", {"luck": "lucky_die"})}
SECTIONS = [LuckSection()]
SYSTEMS = [LuckyDie()]
