"""Writing a message. It is sealed and stored once, in the transaction of its cause."""

from nostr_sdk import PublicKey, nip17_make_private_msg

from league_accounts.messenger import metrics, wording
from league_accounts.messenger.identity import league_keys, league_name
from league_accounts.messenger.sender import SENDER_JOB
from league_accounts.names import DELETED_NAME
from league_accounts.settings import Settings
from league_contracts.inbox_pb2 import Notice
from league_runtime.database import Queries
from league_runtime.transaction import Transaction

# Even a message whose deadline is upon it gets a fair try.
SHORTEST_LIFE_S = 60


async def forward(tx: Transaction[Settings], recipient_id: str, notice: Notice, subject_name: str) -> None:
    """Stores the notice as a message, if the player has chosen its kind."""
    chosen = await tx.fetch("SELECT kind FROM nostr_message_choices WHERE player_id = $1", recipient_id)
    if not chosen:
        return
    # When a relay comes back, it need not deliver what is no longer true.
    if wording.outdates_earlier(notice):
        await tx.execute(
            """UPDATE nostr_messages SET status = 'withdrawn', wrap = NULL
               WHERE (recipient_id, subject_id) = ($1, $2) AND status = 'waiting' AND problem IS NOT NULL""",
            *(recipient_id, notice.subject_id),
        )
    kind = wording.kind_of(notice).id
    if not notice.kind or kind not in (row["kind"] for row in chosen):
        return
    if await written_this_hour(tx, recipient_id, tests=False) >= tx.settings.nostr_messages_per_hour:
        metrics.MESSAGES.labels("over-limit").inc()
        return
    other_name = "all comers"
    if notice.HasField("player_id"):
        other_name = await tx.fetchval("SELECT name FROM players WHERE id = $1", notice.player_id) or DELETED_NAME
    life_s: float = tx.settings.nostr_message_life_s
    if notice.HasField("due_ms"):
        life_s = min(life_s, max(SHORTEST_LIFE_S, (notice.due_ms - tx.at.now_ms) / 1000))
    clan_name = await tx.fetchval("SELECT name FROM clans WHERE id = $1", wording.subject_of(notice)) or "a clan"
    text = wording.text_of(notice, other_name, clan_name, await league_name(tx), tx.site.public_url, subject_name)
    await _store(tx, recipient_id, kind, notice.subject_id, text, life_s)


async def write_test(tx: Transaction[Settings], recipient_id: str) -> None:
    text = wording.text_of_test(await league_name(tx), tx.site.public_url)
    await _store(tx, recipient_id, wording.TEST, "", text, tx.settings.nostr_message_life_s)


async def written_this_hour(db: Queries, recipient_id: str, *, tests: bool) -> int:
    count: int = await db.fetchval(
        """SELECT count(*) FROM nostr_messages
           WHERE recipient_id = $1 AND (kind = $2) = $3 AND created_at > now() - interval '1 hour'""",
        *(recipient_id, wording.TEST, tests),
    )
    return count


async def _store(
    tx: Transaction[Settings], recipient_id: str, kind: str, subject_id: str, text: str, life_s: float
) -> None:
    wrap = nip17_make_private_msg(await league_keys(tx), PublicKey.parse(recipient_id), text)
    await tx.execute(
        """INSERT INTO nostr_messages (recipient_id, kind, subject_id, at_ms, wrap, expires_at)
           VALUES ($1, $2, $3, $4, $5, now() + make_interval(secs => $6))""",
        *(recipient_id, kind, subject_id, tx.at.now_ms, wrap.as_json(), life_s),
    )
    tx.wake(SENDER_JOB)
    tx.hint(f"me:{recipient_id}", "nostr-messages")
