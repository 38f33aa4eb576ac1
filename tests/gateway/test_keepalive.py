import asyncio
import socket

import uvicorn
from websockets.client import ClientProtocol
from websockets.frames import Opcode
from websockets.uri import parse_uri

from league_gateway.sockets.transport import Wire


async def listen(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    while (await receive())["type"] == "websocket.receive":
        pass


async def test_a_client_that_falls_silent_is_pinged_and_then_closed():
    config = uvicorn.Config(listen, ws=Wire, ws_ping_interval=0.1, ws_ping_timeout=0.3, log_config=None)
    ours, theirs = socket.socketpair()
    wire = Wire(config, uvicorn.server.ServerState(), {})
    await asyncio.get_running_loop().connect_accepted_socket(lambda: wire, theirs)
    reader, writer = await asyncio.open_connection(sock=ours)
    client = ClientProtocol(parse_uri("ws://league/"))
    client.send_request(client.connect())
    writer.writelines(client.data_to_send())
    client.receive_data(await reader.readuntil(b"\r\n\r\n"))
    # The first ping then finds that the client was heard a moment ago, and is put off.
    wire.ping_interval = 0.3
    client.send_text(b"{}")
    writer.writelines(client.data_to_send())
    client.receive_data(await asyncio.wait_for(reader.read(), 30))
    writer.close()
    assert [frame.opcode for frame in client.events_received()[1:]] == [Opcode.PING, Opcode.CLOSE]
    assert client.close_rcvd.code == 1011
