"""A pretended internet for code outside a sandbox. It looks up no name, and reaches only the test's servers."""

import asyncio
import socket
import ssl
import subprocess

from websockets.asyncio.server import serve

from league_payouts.lightning import fetching
from league_runtime.nostr import dialling, relay

# What the pretended name server answers. Nothing is ever sent there.
PUBLIC = "2a00:dead::1"


def make_certificate(folder):
    """For every name directly under wallet.test."""
    file = folder / "wallet.pem"
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", folder / "key.pem"]
    names = ["-subj", "/CN=wallet.test", "-addext", "subjectAltName=DNS:*.wallet.test"]
    subprocess.run(["openssl", "req", "-x509", *key, *names, "-out", file], check=True, capture_output=True)
    return file


class Internet:
    def __init__(self, certificate, monkeypatch, servers):
        self._servers, self._ports = servers, {}
        self._tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self._tls.load_cert_chain(certificate, certificate.with_name("key.pem"))
        self.names, self.looked_up, self.dialled = {}, [], []
        self._connect_here = dialling._connected
        monkeypatch.setattr(dialling, "resolve", self._resolve)
        monkeypatch.setattr(dialling, "_connected", self._connected)
        for module in (fetching, relay):
            monkeypatch.setattr(module, "_tls", lambda: ssl.create_default_context(cafile=certificate))

    async def website(self, host, answer):
        """`answer(target)` gives the bytes to send, or None to say nothing. Gives the list of requests' heads."""
        heads = []

        async def handle(reader, writer):
            try:
                heads.append((await reader.readuntil(b"\r\n\r\n")).decode())
                if (data := answer(heads[-1].split()[1])) is None:
                    await reader.read()
                else:
                    writer.write(data)
            finally:
                writer.close()

        await self._publish(host, await asyncio.start_server(handle, "127.0.0.1", 0, ssl=self._tls))
        return heads

    async def relay(self, host, handle):
        await self._publish(host, await serve(handle, "127.0.0.1", 0, ssl=self._tls))
        return f"wss://{host}"

    async def _publish(self, host, server):
        await self._servers.enter_async_context(server)
        address = f"{PUBLIC}:{len(self._ports)}"
        self.names[host], self._ports[address] = [address], next(iter(server.sockets)).getsockname()[1]

    async def _resolve(self, host, _):
        self.looked_up.append(host)
        if host not in self.names:
            raise socket.gaierror
        return self.names[host]

    async def _connected(self, address, _):
        self.dialled.append(address)
        if address not in self._ports:
            raise ConnectionRefusedError
        return await self._connect_here("127.0.0.1", self._ports[address])
