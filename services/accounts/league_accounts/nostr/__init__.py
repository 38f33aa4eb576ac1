"""The released names of the modules in `league_runtime.nostr`, which new code imports."""

import sys

from league_runtime.nostr import addresses, dialling, event, relay

for module in (addresses, dialling, event, relay):
    sys.modules[module.__name__.replace("league_runtime", "league_accounts")] = module
