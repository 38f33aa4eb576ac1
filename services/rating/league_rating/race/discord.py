"""One attempt to post to a Discord webhook."""

import asyncio
from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit

import httpx

TIMEOUT_S = 15
MAX_RETRY_AFTER_S = 3_600
SUPPRESS_EMBEDS = 4


@dataclass(frozen=True)
class Attempt:
    # `waiting` means that Discord surely has not taken it.
    status: Literal["sent", "waiting", "refused", "unconfirmed"]
    # Never the webhook's URL, which is a secret.
    detail: str = ""
    retry_after_s: int = 0


async def post(webhook: str, content: str) -> Attempt:
    """Discord cannot recognise a repeat, so a request that may have arrived is never called failed."""
    body = {"content": content, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}
    try:
        is_local = urlsplit(webhook).hostname in ("127.0.0.1", "localhost", "::1")
        url = httpx.URL(webhook).copy_merge_params({"wait": "true"})
        # Loading the certificates takes long enough to hold up results.
        http = await asyncio.to_thread(httpx.AsyncClient, timeout=TIMEOUT_S, trust_env=not is_local)
        async with http, http.stream("POST", url, json=body) as answer:
            status, retry_after = answer.status_code, answer.headers.get("retry-after", "").partition(".")[0]
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError):
        return Attempt("waiting", "Discord cannot be reached.")
    except (httpx.InvalidURL, httpx.UnsupportedProtocol, ValueError):
        return Attempt("refused", "`rating.discord_webhook` is not a URL.")
    except httpx.HTTPError:
        return Attempt("unconfirmed", "Discord got the request but gave no answer.")
    if status < 300:
        return Attempt("sent")
    if status == 504:
        return Attempt("unconfirmed", "Discord timed out.")
    if status == 429 or status >= 500:
        pause_s = min(int(retry_after), MAX_RETRY_AFTER_S) if retry_after.isdecimal() else 0
        return Attempt("waiting", f"Discord answered {status}.", pause_s)
    return Attempt("refused", f"Discord answered {status}. Check `rating.discord_webhook`.")
