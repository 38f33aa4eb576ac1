"""Sends the stored messages. The job only leases them: relays are waited for outside it, and hold up nothing else."""

from league_accounts.messenger import metrics
from league_accounts.messenger.delivery import Courier, Undelivered
from league_accounts.messenger.identity import Profile
from league_accounts.settings import Settings
from league_runtime.database import Row
from league_runtime.feature import Feature
from league_runtime.logs import log
from league_runtime.service import Service

SENDER_JOB = "nostr-messages"
# Players whose message one copy of the service has in hand at once.
MAX_IN_HAND = 64
FIRST_PAUSE_S = 2
LONGEST_PAUSE_S = 600
# A try is two exchanges with relays. Its lease lasts this much longer, for storing the outcome.
LEASE_MARGIN_S = 5

# One message a player at a time, so that one player's slow relays cannot take up every place.
LEASE = """
    UPDATE nostr_messages SET tries = tries + 1, next_try_at = now() + make_interval(secs => $3)
    WHERE number IN (
        SELECT number FROM nostr_messages
        WHERE status = 'waiting' AND next_try_at <= now() AND number IN (
            SELECT min(number) FROM nostr_messages
            WHERE status = 'waiting' AND next_try_at <= now() AND expires_at > now() AND recipient_id <> ALL($1)
            GROUP BY recipient_id)
        ORDER BY tries, number LIMIT $2 FOR UPDATE SKIP LOCKED)
    RETURNING number, recipient_id, wrap, tries"""
EXPIRE = """
    UPDATE nostr_messages SET status = 'expired', wrap = NULL
    WHERE number IN (
        SELECT number FROM nostr_messages WHERE status = 'waiting' AND expires_at <= now() FOR UPDATE SKIP LOCKED)
    RETURNING recipient_id"""

feature = Feature[Settings]()


def pause_s(tries: int) -> int:
    return min(FIRST_PAUSE_S << min(tries - 1, 20), LONGEST_PAUSE_S)


class Sender:
    def __init__(self, service: Service[Settings]) -> None:
        self._service = service
        timeout_s = service.settings.nostr_relay_timeout_s
        self._courier = Courier(service.site.relays, service.site.sandbox, timeout_s)
        self._lease_s = 2 * timeout_s + LEASE_MARGIN_S
        self._in_hand: set[str] = set()

    async def take_up(self) -> None:
        db = self._service.db
        waiting = await db.fetchval("SELECT count(*) FROM nostr_messages WHERE status = 'waiting'")
        metrics.WAITING.set(waiting)
        if not waiting:
            return
        for expired in await db.fetch(EXPIRE):
            metrics.MESSAGES.labels("expired").inc()
            self._service.hint(f"me:{expired['recipient_id']}", "nostr-messages")
        leased = await db.fetch(LEASE, list(self._in_hand), MAX_IN_HAND - len(self._in_hand), self._lease_s)
        if leased:
            self._service.spawn(self._service.part(Profile).publish_where_due())
        for message in leased:
            self._in_hand.add(message["recipient_id"])
            self._service.spawn(self._send(message))

    async def _send(self, message: Row) -> None:
        """If this is cut short, the lease runs out and the same wrap goes again, which relays know by its id."""
        try:
            relays = await self._courier.deliver(message["recipient_id"], message["wrap"])
        except Undelivered as error:
            await self._put_off(message, str(error))
        else:
            metrics.MESSAGES.labels("sent").inc()
            await self._service.db.execute(
                "UPDATE nostr_messages SET status = 'sent', wrap = NULL, problem = NULL, relays = $2 WHERE number = $1",
                *(message["number"], relays),
            )
        finally:
            self._in_hand.discard(message["recipient_id"])
        self._service.hint(f"me:{message['recipient_id']}", "nostr-messages")
        self._service.jobs[SENDER_JOB].wake()

    async def _put_off(self, message: Row, problem: str) -> None:
        metrics.FAILED_TRIES.inc()
        if message["tries"] == 1:
            log.warning("no relay took a Nostr message", number=message["number"], problem=problem)
        await self._service.db.execute(
            """UPDATE nostr_messages SET problem = $3, next_try_at = now() + make_interval(secs => $4)
               WHERE (number, tries) = ($1, $2) AND status = 'waiting'""",
            *(message["number"], message["tries"], problem, pause_s(message["tries"])),
        )


@feature.job(SENDER_JOB)
async def send_waiting(service: Service[Settings]) -> None:
    await service.part(Sender).take_up()


@feature.job("old-nostr-messages", sweep_s=3_600)
async def forget_old(service: Service[Settings]) -> None:
    await service.db.execute("DELETE FROM nostr_messages WHERE created_at < now() - interval '7 days'")
