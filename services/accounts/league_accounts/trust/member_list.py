"""Reading a list of members: one a line, or a table as a spreadsheet saves it."""

from dataclasses import replace

from league_accounts.trust.rules import SOURCES
from league_runtime import name_list
from league_runtime.name_list import Entry

# No bar: a line is looked up by its first cell alone, so "TAG|Name" would make a member of whoever is called TAG.
MEMBERS = replace(name_list.PLAYERS, delimiters="\t;,")


def read_list(text: str) -> list[Entry]:
    return name_list.read(text, MEMBERS, SOURCES)
