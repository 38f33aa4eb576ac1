"""Profiles and trust."""

from league_accounts.settings import Settings
from league_accounts.trust import breakdown, meetings, members, opponents, report_queue, reports
from league_runtime.feature import Feature

PARTS = (breakdown, meetings, members, opponents, report_queue, reports)

feature = Feature[Settings](*(part.feature for part in PARTS))
