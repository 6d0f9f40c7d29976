"""The addresses that phones may be served on: this computer's, on a home network."""

import os
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

VARIABLE = "HIVEGAMES_PHONES"
# Home routers mostly give the first kind. The last is more often a virtual machine's.
_HOME = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


class Address(NamedTuple):
    host: str
    port: int = 0  # Any free one.
    network: str = ""  # The name of its adapter.


def parse(text: str) -> Address:
    """As in "192.168.1.20", or "192.168.1.20:8000". Raises ValueError."""
    host, colon, port = text.strip().partition(":")
    try:
        address, number = IPv4Address(host), int(port) if colon else 0
    except ValueError:
        raise ValueError(f"{text!r} is not an address such as 192.168.1.20") from None
    if not (address.is_loopback or any(address in network for network in _HOME)):
        raise ValueError(f"{host} is not a private address, and phones are for a home network")
    if not 0 <= number < 2**16:
        raise ValueError(f"{number} is not a port: they go up to 65535")
    return Address(host, number)


def on_offer() -> list[Address]:
    """The likeliest first. Raises ValueError if the variable is set to no such address."""
    if pinned := os.environ.get(VARIABLE):
        try:
            return [parse(pinned)]
        except ValueError as error:
            raise ValueError(f"{VARIABLE}: {error}") from None
    import ifaddr

    return [
        Address(one.ip, network=adapter.nice_name)
        for network in _HOME
        for adapter in ifaddr.get_adapters()
        for one in adapter.ips
        if isinstance(one.ip, str) and IPv4Address(one.ip) in network
    ]
