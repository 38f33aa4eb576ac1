from league_accounts.messenger import choices, identity, sender
from league_runtime.feature import Feature

feature = Feature(choices.feature, identity.feature, sender.feature)
