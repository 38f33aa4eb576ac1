"""The rules that rating applies."""

from league_runtime.rules import Rulebook

RULES = Rulebook()
SECTION = "Elo"

RULES.rule("elo.start", SECTION, "Everyone enters a ladder at {start}.")
RULES.rule(
    "elo.k",
    SECTION,
    "K is {provisional_k} for a side's first {provisional_results} results on a ladder and {k} afterwards.",
)
RULES.rule(
    "elo.formula",
    SECTION,
    "The change is K × (score − expected), with expected = 1 / (1 + 10^((opponent − own) / {scale})), rounded to a "
    "whole number with halves away from zero. Each side uses its own K. A whole series is one result. The ratings are "
    "those at the moment that the result is applied.",
)
RULES.rule("elo.per-ladder", SECTION, "Every game and mode is rated separately.")
RULES.rule(
    "elo.casual",
    SECTION,
    "A casual match changes the casual rating and nothing else: no season standing, rank, Block Height or Clan "
    "Hashrate.",
)
RULES.rule("elo.no-season", SECTION, "While no season is running, all matches are casual.")
RULES.rule("elo.no-result", SECTION, "Aborted and void matches change no rating. A forfeit is rated as a loss.")
