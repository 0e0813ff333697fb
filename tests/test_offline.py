"""No process makes a network call, native libraries included. Needs strace, iproute2 and network namespaces."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from lossrate_desktop.fields.settings import METHOD_LABELS

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="strace and network namespaces are Linux's")

ROOT = Path(__file__).parents[1]
WITH_ONLY_LOOPBACK = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
# As it loads, urllib3 (which TensorFlow imports) binds a socket to ::1 to see whether IPv6 exists, and closes it.
IPV6_PROBE = re.compile(
    r"socket\(AF_INET6, SOCK_STREAM.*\n"
    r'\d+ +bind\(\d+, \{sa_family=AF_INET6, sin6_port=htons\(0\), .*"::1".*\n'
)


def traced(folder, *arguments):
    """Run Python, and return what it said and the calls on anything but a Unix socket, in any process or thread."""
    trace = folder / "trace.txt"
    strace = ["strace", "--follow-forks", "--seccomp-bpf", "--trace=%network", "--signal=none", "-qq", "-o", trace]
    # Nothing is inherited: onnxruntime's telemetry is off where CI is set, and this process has turned it off too.
    env = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "HOME": str(folder), "LANG": "C.UTF-8"}
    command = [*WITH_ONLY_LOOPBACK, *strace, sys.executable, *arguments]
    done = subprocess.run(command, env=env, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stderr, re.findall(r".*\bAF_(?!UNIX).*", IPV6_PROBE.sub("", trace.read_text()))


def test_the_self_test_passes_with_no_network_call(tmp_path):
    said, calls = traced(tmp_path, "-m", "lossrate_desktop", "selftest")

    assert calls == []
    assert all(str(label) in said for label in METHOD_LABELS.values())
    assert said.endswith("The self-test passed.\n")


def test_the_trace_sees_a_call_made_by_a_child_process(tmp_path):
    child = "import socket as s; server = s.create_server(('127.0.0.1', 0)); s.socket().connect(server.getsockname())"
    parent = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {child!r}], check=True)"

    _, calls = traced(tmp_path, "-c", parent)

    assert any("connect(" in call and "127.0.0.1" in call for call in calls)
