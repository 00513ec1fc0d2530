import pytest

from campaigns.models import Entry
from play.actions.chat import say
from rules.refusal import NotYours, Refusal


def hearers(table, words):
    return [who for who in ("gm", "player", "other") if words in getattr(table, who).read("log/")]


def test_a_player_speaks_as_themselves_or_their_own_character(table):
    table.player.click("log/say/", text="Aye", character=table.ilse, to="everyone")
    said = table.other.results("log/")[0]
    assert (said["text"], said["speaker"], said["author"]) == ("Aye", "Ilse", "Noor")
    with pytest.raises(NotYours):
        say(table.player.seat, "Nay", table.tomas)


def test_whispers_pass_between_the_gm_and_chosen_players(table):
    table.player.click("log/say/", text="Quince", to="gm")
    table.gm.click("log/say/", text="Medlar", to=[table.other.seat.pk])
    table.gm.click("log/say/", text="Sorrel", to=[table.other.seat.pk, table.player.seat.pk])
    assert hearers(table, "Quince") == ["gm", "player"]
    assert hearers(table, "Medlar") == ["gm", "other"]
    assert hearers(table, "Sorrel") == ["gm", "player", "other"]


def test_a_whisper_to_another_player_or_to_nobody_is_refused_and_never_said_aloud(table):
    for person, to in ((table.player, table.other.seat.pk), (table.gm, "gone")):
        with pytest.raises(Refusal):
            say(person.seat, "Quince", to=[to])
    assert hearers(table, "Quince") == []


def test_a_whisper_stays_private_when_its_addressee_leaves(table):
    say(table.gm.seat, "Quince", to=[table.player.seat.pk])
    table.player.post(f"people/{table.player.seat.pk}/remove/")
    assert table.player.get("").status_code == 404
    assert "Quince" not in table.other.read("log/")


def test_a_removed_message_is_erased(table):
    entry, _ = say(table.player.seat, "Quince")
    table.gm.click(f"log/{entry.pk}/remove/")
    assert hearers(table, "The GM removed a message") == ["gm", "player", "other"]
    assert not Entry.objects.filter(text__contains="Quince").exists()


def test_a_retried_message_is_said_once(table):
    statuses = [
        table.player.api("POST", "messages/", {"text": "Aye"}, {"Idempotency-Key": "k"}).status_code for _ in "12"
    ]
    assert (statuses, Entry.objects.filter(text="Aye").count()) == ([201, 200], 1)


def test_the_page_must_say_who_hears(table):
    refused = table.gm.click("log/say/", text="Quince")
    assert refused.status_code == 400 and hearers(table, "Quince") == []


def test_the_gm_cannot_give_a_hidden_character_away_by_speaking_as_them(table):
    clerk = table.build(table.gm, "The clerk", npc=True)
    assert f"as-{clerk}" not in table.gm.read("")
    with pytest.raises(Refusal, match="Show them first"):
        say(table.gm.seat, "Who goes there?", clerk)
