"""Fair play."""

from league_accounts.fair_play import conduct, false_reports, linking, prizes
from league_accounts.settings import Settings
from league_runtime.feature import Feature

feature = Feature[Settings](*(part.feature for part in (conduct, false_reports, linking, prizes)))
