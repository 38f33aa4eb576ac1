"""Profiles and trust."""

from league_accounts.settings import Settings
from league_accounts.trust import (
    breakdown,
    details,
    following,
    meetings,
    member_import,
    member_links,
    members,
    opponents,
    profile_addresses,
    profile_fetcher,
    report_queue,
    reports,
    setup,
)
from league_runtime.feature import Feature

TRUST = (breakdown, meetings, members, member_import, member_links, opponents, reports, report_queue)
PROFILES = (following, profile_fetcher, profile_addresses, details)

feature = Feature[Settings](*(part.feature for part in (*TRUST, *PROFILES, setup)))
