"""Which names this server answers to, and where phones can reach it."""

import socket
from collections.abc import Callable
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port

from web.errors import failure

_VIRTUAL_ADAPTERS = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "virtual", "tun", "tap", "wg", "vpn")


def _as_ip(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host.strip("[]"))
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    address = _as_ip(host)
    return address.is_loopback if address else host == "localhost"


def is_wildcard(host: str) -> bool:
    address = _as_ip(host)
    return address is not None and address.is_unspecified


def is_ours(host: str) -> bool:
    """Any other name could be a stranger's, pointed at this machine to read it through a player's browser."""
    machine = socket.gethostname().lower()
    short = machine.partition(".")[0]
    names = {"localhost", machine, short, f"{short}.local", urlsplit(settings.THRICE_URL).hostname}
    return _as_ip(host) is not None or host in names


def http_origin(host: str, port: int | str) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def network_hosts(listening_on: str) -> list[str]:
    """Where others on the network can reach a server, likeliest first: home Wi-Fi before containers and VPNs."""
    if not is_wildcard(listening_on):
        return [] if is_loopback(listening_on) else [listening_on]
    found = [
        (any(word in adapter.nice_name.lower() for word in _VIRTUAL_ADAPTERS), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not is_loopback(ip.ip) and not ip_address(ip.ip).is_link_local
    ]
    return [host for *_, host in sorted(found)]


def shareable_origins(request: HttpRequest) -> list[str]:
    """What a link for somebody else's device can start with, best first. Never loopback, so there may be none."""
    if settings.THRICE_URL:
        return [settings.THRICE_URL]
    host, port = split_domain_port(request.get_host())
    here = [] if is_loopback(host) or is_wildcard(host) else [f"{request.scheme}://{request.get_host()}"]
    network = [http_origin(found, port or 80) for found in network_hosts(settings.THRICE_HOST)]
    # A phone may not know the machine's name, so an address goes before it.
    return list(dict.fromkeys(here + network if _as_ip(host) else network + here))


class HostMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        host, _ = split_domain_port(request.get_host())
        if is_ours(host):
            return self.get_response(request)
        message = f"This server does not answer to “{host}”. To use that name, start it with THRICE_URL set to it."
        return failure(request, 400, "Unknown address", message)


class ProxyMiddleware:
    """Only a proxy can answer at an https address. One that does not say how it was reached was reached by that."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if split_domain_port(request.META.get("HTTP_HOST", ""))[0] == urlsplit(settings.THRICE_URL).hostname:
            request.META.setdefault("HTTP_X_FORWARDED_PROTO", "https")
        return self.get_response(request)
