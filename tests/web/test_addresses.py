import socket

import ifaddr
import pytest
from django.test import Client

from accounts.actions import owner_link
from thrice.greeting import greeting


@pytest.fixture
def laptop(monkeypatch):
    """A machine on home Wi-Fi that also runs containers."""
    addresses = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4", "wlan0": "192.168.1.20"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("192.168.1.20:8000", 200),
        ("[fe80::1]:8000", 200),
        ("localhost", 200),
        (socket.gethostname(), 200),
        ("example.org", 400),
    ],
)
def test_the_server_answers_to_addresses_and_its_own_name_alone(host, status):
    assert Client().get("/healthz", headers={"Host": host}).status_code == status


@pytest.mark.parametrize(
    ("listening", "url", "opened_at", "origin"),
    [
        ("0.0.0.0", "", "127.0.0.1:8000", "http://192.168.1.20:8000"),
        ("0.0.0.0", "", "0.0.0.0:8000", "http://192.168.1.20:8000"),
        ("0.0.0.0", "", f"{socket.gethostname()}:8000", "http://192.168.1.20:8000"),
        ("0.0.0.0", "", "10.0.0.5:8000", "http://10.0.0.5:8000"),
        ("127.0.0.1", "https://games.example.org", "games.example.org", "https://games.example.org"),
    ],
)
def test_an_invitation_uses_an_address_that_phones_can_reach(
    table, laptop, settings, listening, url, opened_at, origin
):
    settings.THRICE_HOST, settings.THRICE_URL = listening, url
    page = table.gm.client.get(f"/c/{table.id}/people/", headers={"Host": opened_at}).text
    assert f'value="{origin}{table.invitation.path}"' in page and "QR code of the link" in page


def test_a_server_on_loopback_says_how_to_let_phones_in(table, laptop):
    page = table.gm.read("people/")
    assert "--host 0.0.0.0" in page and "QR code of the link" not in page
    assert table.gm.results("invitations/")[0]["url"] is None


@pytest.mark.django_db
def test_the_greeting_gives_the_address_to_share_and_the_owners_link(laptop):
    printed = "\n".join(greeting("0.0.0.0", 8000, owner_link(), with_demo=False))
    assert "Address to share on this network: http://192.168.1.20:8000" in printed
    assert "http://127.0.0.1:8000/welcome/" in printed
