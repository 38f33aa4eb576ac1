"""Linking a login to a player. No text here repeats a login."""

import re
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from league_replay_verifier.tmnf.rules import LINK
from league_replay_verifier.tmnf.settings import TmnfSettings
from league_replay_verifier.tmnf.text import CODE_ALPHABET, CODE_LENGTH, is_code

# A LAN login ends in the driver's address and port, as in `name/192.168.0.7:2350` or `name_192.168.0.7_2350`.
LAN_SUFFIX = re.compile(r"[/:]|\d+(\.\d+){3}_\d+$")
NO_LAN = "A LAN login cannot be linked, because anyone can take it. Use the login of your online account."


@dataclass(frozen=True)
class Code:
    player_id: str
    login: str
    saved_ms: int
    code: str
    expires_play_ms: int
    wrong_guesses: int = 0

    def is_open(self, play_ms: int, settings: TmnfSettings) -> bool:
        return play_ms < self.expires_play_ms and self.wrong_guesses < settings.link_code_guesses


@dataclass(frozen=True)
class Link:
    player_id: str
    login: str
    saved_ms: int
    from_ms: int
    until_ms: int | None = None

    def holds_at(self, at_ms: int) -> bool:
        return self.from_ms <= at_ms and (self.until_ms is None or at_ms < self.until_ms)


@dataclass(frozen=True)
class Redemption:
    """What a typed code comes to: the code that links, if any, and the codes whose guesses went up."""

    text: str
    used: Code | None = None
    missed: Sequence[Code] = ()


def issue(player_id: str, tag: str, saved_ms: int, linked: bool, play_ms: int, settings: TmnfSettings) -> Code:
    """It does not say whether another player holds the login. Only who can type under it learns that."""
    if not tag:
        raise LINK.refuse("Save your TrackMania login among your gamer tags first.")
    if LAN_SUFFIX.search(tag):
        raise LINK.refuse(NO_LAN)
    if " " in tag or "$" in tag:
        raise LINK.refuse("That looks like a nickname. Save your login instead: the name with which you sign in.")
    if linked:
        raise LINK.refuse("Your login is linked already. To link another, change it among your gamer tags.")
    code = ""
    while not is_code(code):
        code = "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))
    return Code(player_id, tag.lower(), saved_ms, code, play_ms + settings.link_code_s * 1000)


def redeem(
    login: str,
    typed: str,
    codes: Sequence[Code],
    holder: str | None,
    counted_for: Sequence[str],
    names: Mapping[str, str],
    play_ms: int,
    settings: TmnfSettings,
) -> Redemption:
    """`codes` are the login's, `holder` has it linked now, and `counted_for` have a time under it this week.

    A right code is answered with a name, since a driver may have been talked into typing someone else's, and admins
    cannot look a login up.
    """
    if LAN_SUFFIX.search(login):
        return Redemption(NO_LAN)
    codes = [code for code in codes if code.login == login and code.is_open(play_ms, settings)]
    right = next((code for code in codes if code.code == typed), None)
    if right is None:
        missed = [replace(code, wrong_guesses=code.wrong_guesses + 1) for code in codes if typed]
        if not typed:
            return Redemption("Type /link and the code from the league's TrackMania page.")
        if any(code.is_open(play_ms, settings) for code in missed):
            return Redemption("That is not your code. Check it on the league's TrackMania page.", missed=missed)
        if missed:
            return Redemption("Too many wrong codes. Ask for a new one on the league's TrackMania page.", missed=missed)
        if holder:
            return Redemption("Your login is linked already.")
        return Redemption(
            "No code is open for your login. Check the login in the league's settings, and ask for a new code."
        )
    if holder and holder != right.player_id:
        other = f"another player, {names[holder]}" if holder in names else "another player"
        return Redemption(f"Your login is linked to {other}. Unlink it there first, or ask an admin to.")
    if set(counted_for) - {right.player_id}:
        return Redemption("Your login has a time for another player this week. Link it next week.")
    counts = f"From now on your finishes count for {names[right.player_id]}"
    return Redemption(f"Your login is linked. {counts}. If that is not you, tell an admin.", used=right)
