"""The rules of TrackMania that the verifier applies."""

from league_runtime.rules import Rulebook

RULES = Rulebook()
SECTION = "TrackMania Nations Forever"
GAME = "tmnf"

TRACK = RULES.rule(
    "tmnf.track",
    SECTION,
    "Each week has one track, driven in time attack on the league's own server, which times every finish. Finishes on "
    "another track or in another mode do not count, nor do times under {min_finish_s:duration} or over "
    "{max_finish_s:duration}.",
)
ROTATION = RULES.rule(
    "tmnf.rotation",
    SECTION,
    "Admins queue up to {max_queued_tracks} tracks from the server's list, and the bridge loads each at its week's "
    "start; with none queued, the last one stays. This week's track can be replaced only until it has a time. Drivers "
    "are told privately in the game whether a finish counted, or why not. The page shows how to join and whether the "
    "server is online, which it is for {server_silence_s:duration} after each sign of life.",
)
LINK = RULES.rule(
    "tmnf.link",
    SECTION,
    "Only a linked login's finishes count. To link it, a player saves the login among their gamer tags, asks for a "
    "code, and types it in the server's chat under that login. A code has six unambiguous characters, and is good for "
    "{link_code_s:duration} and one use, or until {link_code_guesses} wrong ones have been typed. A login belongs to "
    "one player, and counts for only one in a week, not counting deleted accounts. LAN logins cannot be linked. The "
    "player or an admin can end a link, and so does changing the gamer tag; times that counted stay.",
)
PRIVATE = RULES.rule(
    "tmnf.private",
    SECTION,
    "The login appears on no page and in no Nostr post, nor in any public response, event or export. Only its owner "
    "sees it, in their settings and the download of their data.",
)
SERVERS = RULES.rule(
    "tmnf.servers",
    SECTION,
    "A game server posts times under a key that an admin issues and can revoke; there are at most {max_server_keys}. "
    "Posting a finish twice counts it once. A finish that is posted late, by up to {finish_backlog_s:duration}, is "
    "judged by the week and the link of the moment when it was driven, and by that week's track. One that is dated "
    "more than {finish_lead_s:duration} ahead does not count.",
)
