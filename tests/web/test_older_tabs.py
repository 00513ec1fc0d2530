"""A form from an older tab must not give away what has been made secret since."""

from django.urls import reverse

from journal.actions.pictures import add_picture, save_pin
from journal.models import Pin
from libraries.models import Disclosure
from tests.cast import form_at, picture


def test_a_pin_that_was_made_secret_meanwhile_stays_secret(table):
    code = add_picture(table.gm.seat, picture(), "map.png").code
    save_pin(table.gm.seat, code, None, label="Gate")
    pin = Pin.objects.get().pk
    older = form_at(table.gm, f"journal/pictures/{code}/", "#pin-form", pin=pin)
    save_pin(table.gm.seat, code, pin, label="Gate", secret=True)
    assert table.gm.post(f"journal/pictures/{code}/?pin={pin}", **older | {"label": "Water gate"}).status_code == 302
    assert list(Pin.objects.values_list("label", "secret")) == [("Water gate", True)]


def test_a_secret_entry_that_was_taken_back_meanwhile_is_not_shown_again(table):
    skill = table.gm.api("POST", "skills/", {"name": "Tide Law", "secret": True}).json()["id"]
    address = reverse("show-entry", args=[table.id, skill])
    table.gm.post(address, seats=[table.player.seat.pk])
    older = form_at(table.gm, address)
    table.gm.post(address)
    assert table.gm.post(address, **older).status_code == 302
    assert not Disclosure.objects.exists()
