"""Using the chat in a browser."""

import json
import secrets

from nostr_sdk import SecretKey
from playwright.sync_api import expect


def phrase(words):
    """The relay is shared with other tests."""
    return f"{words} {secrets.token_hex(4)}"


def keep(visitor, **values):
    """Puts values in the browser's storage before its first page, as signing in would have."""
    for name, value in values.items():
        visitor.context.add_init_script(
            f"""if (location.protocol === "http:" && localStorage.getItem("league.token"))
                localStorage.setItem("league.{name}", {json.dumps(json.dumps(value))});"""
        )
    return visitor


def with_key(visitor, player):
    nsec = SecretKey.parse(player.key.secret.hex()).to_bech32()
    return keep(visitor, method={"kind": "browser"}, key={"nsec": nsec, "backedUp": True})


def field(visitor):
    return visitor.page.get_by_role("textbox", name="Message", exact=True)


def try_to_say(visitor, text):
    field(visitor).fill(text)
    field(visitor).press("Enter")


def as_another_tab(visitor, name, value):
    visitor.page.evaluate(
        """([key, text]) => { localStorage.setItem(key, text);
                              dispatchEvent(new StorageEvent("storage", { key })); }""",
        [f"league.{name}", json.dumps(value)],
    )


def skip_the_wait(visitor):
    """As if the last message were long ago."""
    as_another_tab(visitor, "chat-sent-ms", 0)


def say(visitor, text):
    skip_the_wait(visitor)
    try_to_say(visitor, text)
    expect(field(visitor)).to_have_value("")


def line(visitor, text):
    return visitor.page.locator(".chat-line").filter(has_text=text)


def reads(visitor, text, author=None):
    expect(line(visitor, text)).to_have_count(1)
    if author:
        expect(line(visitor, text).locator(".chat-author")).to_have_text(author.name)


def choose_line(visitor, text):
    line(visitor, text).locator(".chat-author").click()
