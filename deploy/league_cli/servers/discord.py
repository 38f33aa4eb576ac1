"""A sandbox's Discord webhook, which logs what is posted. Run as a module, with its port.

`GET /messages` lists the posts. `PUT /faults` takes a JSON list, of which each coming post meets the next: an HTTP
status to answer, or "drop" to take the post and close without an answer.
"""

import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, ClassVar

WEBHOOK_PATH = "/api/webhooks/1/sandbox"
MAX_CONTENT = 2_000


class Webhook(BaseHTTPRequestHandler):
    messages: ClassVar[list[object]] = []
    faults: ClassVar[list[int | str]] = []

    def do_GET(self) -> None:
        self._answer(200, self.messages)

    def do_PUT(self) -> None:
        self.faults[:] = self._body()
        self._answer(200, self.faults)

    def do_POST(self) -> None:
        message, fault = self._body(), self.faults.pop(0) if self.faults else None
        if self.path.partition("?")[0] != WEBHOOK_PATH:
            self._answer(404, {"message": "Unknown Webhook", "code": 10015})
        elif isinstance(fault, int):
            self._answer(fault, {"message": "A fault that was asked for", "code": 0})
        elif not 1 <= len(message.get("content", "")) <= MAX_CONTENT:
            self._answer(400, {"message": "Invalid Form Body", "code": 50035})
        else:
            self.messages.append(message)
            print(message["content"], flush=True)
            if fault != "drop":
                self._answer(200, {"id": str(len(self.messages)), "content": message["content"]})

    def log_message(self, *_: object, **__: object) -> None:
        """Health checks would drown the posts."""

    def _body(self) -> Any:
        return json.loads(self.rfile.read(int(self.headers.get("content-length", 0))))

    def _answer(self, status: int, value: object) -> None:
        body = json.dumps(value).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        if status == 429:
            self.send_header("Retry-After", "1")
        self.end_headers()
        self.wfile.write(body)


if __name__ == "__main__":
    ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Webhook).serve_forever()
