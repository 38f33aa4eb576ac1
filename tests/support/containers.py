"""Stands in for a Docker engine with Linux namespaces, which need root.

Each container has an address and a host name of its own, on a network with no way out, whose DNS answers a service's
name with the addresses of its containers. Their programs are this machine's, not those of any image.
"""

import ctypes
import itertools
import os
import socket
import socketserver
import struct
import threading
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from subprocess import Popen

from tests.support.programs import run, running
from tests.support.waiting import eventually

CLONE_NEWNET = 0x40000000
HOST = "10.77.0.1"
A_RECORD, NO_SUCH_NAME = 1, 3
ENTER = """set -e; echo $$ > "$0/pid"; hostname "$1"; shift
mount --bind "$0/hosts" /etc/hosts; mount --bind "$0/resolv.conf" /etc/resolv.conf
until [ -e "$0/wired" ]; do sleep 0.02; done; exec "$@"
"""


@dataclass
class Container:
    service: str
    address: str
    process: Popen


class Network:
    def __init__(self, folder, cleanup):
        self.containers = []
        self._folder, self._cleanup, self._numbers = folder, cleanup, itertools.count(2)

    def start(self, service, command, environment):
        number = next(self._numbers)
        name, address = f"{service}-{number}", f"10.77.0.{number}"
        (home := self._folder / name).mkdir()
        (home / "hosts").write_text(f"127.0.0.1 localhost\n{address} {name}\n")
        (home / "resolv.conf").write_text(f"nameserver {HOST}\noptions ndots:0 timeout:1 attempts:1\n")
        command = ["unshare", "--net", "--mount", "--uts", "sh", "-c", ENTER, home, name, *command]
        environment = {"PATH": os.environ["PATH"], "HOME": str(home)} | environment
        process = self._cleanup.enter_context(
            running(command, home / "log", env=environment, cwd=home, start_new_session=True)
        )
        eventually((home / "pid").exists, f"{name} has its namespaces")
        ip(f"link add port{number} up master bridge0 type veth peer name eth0 netns {process.pid}")
        ip(f"link set lo up\naddress add {address}/24 dev eth0\nlink set eth0 up", process.pid)
        self.containers.append(Container(service, address, process))
        (home / "wired").touch()
        return self.containers[-1]

    def kill(self, container):
        container.process.kill()
        self.containers.remove(container)

    def addresses(self, name):
        return [each.address for each in self.containers if each.service == name]

    def answer(self, query):
        end = query.index(b"\0", 12)
        (kind,) = struct.unpack_from("!H", query, end + 1)
        known = self.addresses(query[13:end].decode())
        found = known if kind == A_RECORD else []
        head = query[:2] + struct.pack("!5H", 0x8580 | (0 if known else NO_SUCH_NAME), 1, len(found), 0, 0)
        records = (struct.pack("!3HIH", 0xC00C, A_RECORD, 1, 600, 4) + socket.inet_aton(each) for each in found)
        return head + query[12 : end + 5] + b"".join(records)


def ip(commands, pid=None):
    run(*(["nsenter", "--net", f"--target={pid}"] if pid else []), "ip", "-batch", "-", input=commands)


@contextmanager
def private_network(folder):
    """Moves this thread, and whatever it starts, onto the network until the end."""
    libc = ctypes.CDLL(None)
    with Path("/proc/thread-self/ns/net").open("rb") as original, ExitStack() as cleanup:
        assert libc.unshare(CLONE_NEWNET) == 0
        cleanup.callback(libc.setns, original.fileno(), CLONE_NEWNET)
        # Without a hardware address of its own, a bridge would change it as containers come and go.
        ip("link set lo up\nlink add bridge0 up address 02:00:00:00:00:01 type bridge")
        ip(f"address add {HOST}/24 dev bridge0")
        network = Network(folder, cleanup)

        class Resolver(socketserver.BaseRequestHandler):
            def handle(self):
                query, channel = self.request
                channel.sendto(network.answer(query), self.client_address)

        dns = cleanup.enter_context(socketserver.UDPServer((HOST, 53), Resolver))
        threading.Thread(target=dns.serve_forever, daemon=True).start()
        cleanup.callback(dns.shutdown)
        yield network
