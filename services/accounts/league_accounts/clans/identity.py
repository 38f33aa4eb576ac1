"""A clan's name, tag and description."""

import unicodedata
from collections.abc import Mapping
from dataclasses import replace

from league_accounts.clans.clan import Clan, require_owner
from league_accounts.clans.rules import MEMBERSHIP
from league_accounts.names import MAX_STACKED_MARKS, checked_name
from league_accounts.rules import NAMES
from league_accounts.settings import Settings
from league_runtime.plain_text import JOINERS, tidy

FIELDS = ("name", "tag", "description")


def checked_tag(text: str, settings: Settings) -> str:
    tag, least, most = text.strip(), settings.min_clan_tag_length, settings.max_clan_tag_length
    if not (tag.isascii() and tag.isalnum() and least <= len(tag) <= most):
        raise MEMBERSHIP.refuse(
            f"The tag must have {least} to {most} capitals (A to Z) or digits. Choose another.", status=400
        )
    return tag.upper()


def checked_description(text: str, settings: Settings) -> str:
    description, most = tidy(text), settings.max_clan_description_length
    if len(description) > most:
        raise MEMBERSHIP.refuse(
            f"The description has {len(description)} characters, and may have {most}. Shorten it.", status=400
        )
    categories = [unicodedata.category(character) for character in JOINERS.sub("", description)]
    if "Cc" in categories or "M" * (MAX_STACKED_MARKS + 1) in "".join(category[0] for category in categories):
        raise MEMBERSHIP.refuse(
            f"The description may hold no control characters, and at most {MAX_STACKED_MARKS} accents on a character.",
            status=400,
        )
    return description


def with_texts(clan: Clan, texts: Mapping[str, str], settings: Settings) -> Clan:
    """Replaces whichever of `FIELDS` are given, locked or not."""
    if "name" in texts:
        clan = replace(clan, name=checked_name(texts["name"], settings))
    if "tag" in texts:
        clan = replace(clan, tag=checked_tag(texts["tag"], settings))
    if "description" in texts:
        clan = replace(clan, description=checked_description(texts["description"], settings))
    return clan


def with_locks(clan: Clan, locks: Mapping[str, bool]) -> Clan:
    return replace(clan, locked=tuple(field for field in FIELDS if locks.get(field, field in clan.locked)))


def edited_by_owner(clan: Clan, actor_id: str, texts: Mapping[str, str], settings: Settings) -> Clan:
    require_owner(clan, actor_id, "change its name, tag or description")
    edited = with_texts(clan, texts, settings)
    for field in clan.locked:
        if getattr(edited, field) != getattr(clan, field):
            raise NAMES.refuse(f"An admin has locked the clan's {field}. Ask an admin to change or unlock it.")
    return edited
