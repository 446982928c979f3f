"""This computer on the network: a port to listen on, and the address that others can open."""

import errno
import os
import socket
from ipaddress import IPv4Address

import ifaddr

_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "utun",
    "tun",
    "tailscale",
    "virtual",
)


def listen(host: str, port: int, backlog: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP)
        family, kind, protocol, _, address = min(found, key=lambda each: each[0])
        listener = socket.socket(family, kind, protocol)
        if os.name == "posix":  # on Windows this would let two servers share the port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen(backlog)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise OSError(
                f"port {port} is already in use. If Pondside is running, open"
                f" http://127.0.0.1:{port}/; if not, choose another port with --port"
            ) from None
        raise OSError(f"cannot listen on {host}, port {port}: {error.strerror}") from None
    return listener


def network_addresses() -> list[str]:
    """The likeliest first. They come from the adapters, so that no internet is needed."""
    found = [
        (adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    ]
    return likeliest_first(found)


def likeliest_first(adapters: list[tuple[str, str]]) -> list[str]:
    ranked = sorted(
        (any(word in name.lower() for word in _VIRTUAL), ip.is_link_local, not ip.is_private, text)
        for name, text in adapters
        if not (ip := IPv4Address(text)).is_loopback
    )
    return [text for *_, text in ranked]
