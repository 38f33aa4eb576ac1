from league_accounts.settings import Settings
from league_runtime.feature import Feature

feature = Feature[Settings]()
