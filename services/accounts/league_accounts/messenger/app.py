from league_accounts.messenger import choices, outgoing, sender
from league_runtime.feature import Feature

feature = Feature(choices.feature, outgoing.feature, sender.feature)
