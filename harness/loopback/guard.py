"""An audit hook that keeps a process on the loopback interface."""

import ipaddress
import sys

#: Written to stderr as well as raised, so that no `except` can hide an attempt.
REFUSAL = "Refused, since it is not loopback"
_LOOK_UPS = ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr")
_SENDS = ("socket.connect", "socket.sendto", "socket.sendmsg")


class NotLoopback(RuntimeError):
    pass


def _is_loopback(host):
    """No name is, not even localhost: resolving one could ask a name server."""
    try:
        return isinstance(host, str) and ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def refuse_all_but_loopback(event, arguments):
    if event in _LOOK_UPS:
        host = arguments[0]
    elif event == "socket.getnameinfo":
        host = arguments[0][0]
    elif event in _SENDS and (address := arguments[1]) is not None:
        host = address[0] if isinstance(address, tuple) else None
    else:
        return
    if not _is_loopback(host):
        refusal = f"{REFUSAL}: {event} {arguments}"
        print(refusal, file=sys.stderr)
        raise NotLoopback(refusal)
