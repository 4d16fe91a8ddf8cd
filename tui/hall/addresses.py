"""Where phones reach this machine."""

import re
from ipaddress import IPv4Address

from touchmove.core.language.messages import tr
from touchmove.core.language.text import harmless
from touchmove.core.model.errors import Refused

THIS_MACHINE = "127.0.0.1"


def network_hosts() -> list[str]:
    """The likeliest first: a hall's router gives 192.168, and 172 is mostly a container's bridge."""
    import ifaddr

    own = {IPv4Address(each.ip) for adapter in ifaddr.get_adapters() for each in adapter.ips if each.is_IPv4}
    usable = [each for each in own if not (each.is_loopback or each.is_link_local)]
    usable.sort(key=lambda each: (not each.is_private, each.packed[0] != 192, each.packed[0] == 172, each))
    return list(map(str, usable))


def address_of(host: str, port: int) -> str:
    return f"http://{host}:{port}/"


def network_address(port: int) -> str:
    if not (hosts := network_hosts()):
        raise Refused(tr("this machine is on no network that phones could reach"))
    return address_of(hosts[0], port)


def read_address(text: str) -> str:
    if not re.fullmatch(r"https?://[\w.:\[\]-]+(/[\w./-]*)?", text.strip()):
        raise Refused(tr("'{text}' is not an address such as http://192.168.1.20:8000", text=harmless(text[:40])))
    return text.strip().removesuffix("/") + "/"
