"""Chat, as accounts runs it."""

from league_accounts.chat import channels, counting, hiding, mutes, polls
from league_runtime.feature import Feature

feature = Feature(channels.feature, mutes.feature, hiding.feature, polls.feature, counting.feature)
