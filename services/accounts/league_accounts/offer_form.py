"""What an offer may say."""

import re
from collections.abc import Sequence

from league_accounts import names
from league_accounts.rules import OFFER
from league_contracts.accounts_pb2 import ClubName, Offer
from league_runtime.plain_text import tidy

MAX_NAME_LENGTH = 60
ID = re.compile("[a-z0-9][a-z0-9-]{0,39}")
CLUBS = {"bitcoinia": "Bitcoinia", "etheryst": "Etheryst"}


def first_offer() -> Offer:
    """Everything is on at first."""
    return checked_offer(Offer(name="Block Zero"))


def checked_offer(offer: Offer) -> Offer:
    """The offer in tidy form. A club that it leaves out has its usual name."""
    return Offer(
        name=_name(offer.name, "offer.name"),
        hidden_games=_ids(offer.hidden_games, "offer.hidden_games"),
        hidden_cups=_ids(offer.hidden_cups, "offer.hidden_cups"),
        hidden_regions=_ids(offer.hidden_regions, "offer.hidden_regions"),
        banner_race_hidden=offer.banner_race_hidden,
        clubs=_clubs(offer.clubs),
    )


def _name(text: str, field: str) -> str:
    name = tidy(text)
    if fault := names.fault_of(name, 1, MAX_NAME_LENGTH):
        raise OFFER.refuse(f"`{field}` {fault}.", status=400)
    return name


def _ids(ids: Sequence[str], field: str) -> list[str]:
    for each in ids:
        if not ID.fullmatch(each):
            detail = f"`{field}` holds `{each[:50]}`. An id has up to 40 lower-case letters, digits and hyphens."
            raise OFFER.refuse(detail, status=400)
    return sorted(set(ids))


def _clubs(clubs: Sequence[ClubName]) -> list[ClubName]:
    chosen = {club.id: _name(club.name, "offer.clubs.name") for club in clubs}
    if len(chosen) < len(clubs) or chosen.keys() - CLUBS.keys():
        raise OFFER.refuse(f"`offer.clubs` may name {' and '.join(CLUBS)}, each once.", status=400)
    called = CLUBS | chosen
    if names.same_name(*called.values()):
        raise OFFER.refuse("`offer.clubs` gives both clubs the same name. Change one.", status=400)
    return [ClubName(id=club_id, name=name) for club_id, name in called.items()]
