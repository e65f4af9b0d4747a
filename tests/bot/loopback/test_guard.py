"""The hook is called with made-up arguments: nothing here resolves a name or opens a socket."""

import subprocess
import sys

import pytest

from harness.loopback.guard import REFUSAL, NotLoopback, refuse_all_but_loopback
from harness.loopback.process import ROOT


def calls_to(host):
    return [
        ("socket.getaddrinfo", (host, 443, 0, 0, 0)),
        ("socket.gethostbyname", (host,)),
        ("socket.gethostbyaddr", (host,)),
        ("socket.getnameinfo", ((host, 443),)),
        *((f"socket.{call}", (None, (host, 443))) for call in ("connect", "sendto", "sendmsg")),
    ]


@pytest.mark.parametrize("host", ["name.invalid", "127.0.0.1.invalid", "192.0.2.1", "2001:db8::1", "", None])
def test_all_but_loopback_is_refused(host):
    for call in [*calls_to(host), ("socket.connect", (None, "made-up.sock"))]:
        with pytest.raises(NotLoopback):
            refuse_all_but_loopback(*call)


@pytest.mark.parametrize("host", ["127.0.0.1", "::1"])
def test_loopback_is_let_through(host):
    for call in calls_to(host):
        refuse_all_but_loopback(*call)


def test_the_launcher_sets_the_guard_before_it_imports_the_bot():
    program = (
        "import sys, harness.loopback.launcher\n"
        "assert not {'bot', 'discord', 'aiohttp'} & set(sys.modules)\n"
        "sys.audit('socket.gethostbyname', 'name.invalid')"
    )
    ran = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert ran.returncode == 1 and ran.stderr.startswith(REFUSAL)
