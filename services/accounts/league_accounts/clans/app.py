"""Clans and their lineups."""

from league_accounts.clans import directory, identifying, joining, personal_data, running
from league_accounts.settings import Settings
from league_runtime.feature import Feature

feature = Feature[Settings](
    directory.feature, identifying.feature, running.feature, joining.feature, personal_data.feature
)
