from league_runtime.rules import Rulebook

RULES = Rulebook()
