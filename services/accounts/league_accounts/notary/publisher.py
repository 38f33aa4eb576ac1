"""Offers each note to each of the league's relays until it is taken. Relays are waited for outside the job."""

from prometheus_client import Gauge

from league_accounts.messenger.identity import Profile
from league_accounts.messenger.sender import LEASE_MARGIN_S, pause_s
from league_accounts.settings import Settings
from league_runtime.database import Row
from league_runtime.feature import Feature
from league_runtime.logs import log
from league_runtime.nostr.relay import RelayError, talking_to
from league_runtime.service import Service
from league_runtime.transaction import Transaction

UNPUBLISHED = Gauge("league_signed_notes_unpublished", "Signed heads and entry lists that no relay has taken yet")

JOB = "signed-notes"
WAITING = """
    SELECT count(DISTINCT note) FILTER (WHERE NOT EXISTS (SELECT FROM note_deliveries WHERE note = d.note AND taken)),
        array_agg(DISTINCT relay) FILTER (WHERE next_try_at <= now())
    FROM note_deliveries d WHERE NOT taken AND relay = ANY($1)"""
# A note that a relay keeps refusing does not stand in the way of a newer one.
LEASE = """
    UPDATE note_deliveries SET tries = tries + 1, next_try_at = now() + make_interval(secs => $2) FROM signed_notes
    WHERE number = note AND relay = $1 AND note = (
        SELECT note FROM note_deliveries WHERE relay = $1 AND NOT taken AND next_try_at <= now()
        ORDER BY tries, note DESC LIMIT 1 FOR UPDATE SKIP LOCKED)
    RETURNING note, tries, event, tournament_id"""

feature = Feature[Settings]()


async def offer_from(tx: Transaction[Settings], first_note: int) -> None:
    await tx.execute(
        """INSERT INTO note_deliveries (note, relay) SELECT number, relay FROM signed_notes, unnest($2::text[]) relay
           WHERE number >= $1 ORDER BY 1, 2 ON CONFLICT DO NOTHING""",
        *(first_note, tx.site.relays),
    )
    tx.wake(JOB)


def hint(to: Transaction[Settings] | Service[Settings], tournament_id: str | None) -> None:
    to.hint("league", "record")
    if tournament_id:
        to.hint(f"tournament:{tournament_id}", "signed")


class Publisher:
    """Has one note a relay in hand, so that a slow relay delays no other."""

    def __init__(self, service: Service[Settings]) -> None:
        self._service, self._timeout_s = service, service.settings.nostr_relay_timeout_s
        self._busy: set[str] = set()

    async def take_up(self) -> None:
        db = self._service.db
        ((unpublished, due),) = await db.fetch(WAITING, self._service.site.relays)
        UNPUBLISHED.set(unpublished)
        for url in set(due or ()) - self._busy:
            if delivery := await db.fetchrow(LEASE, url, self._timeout_s + LEASE_MARGIN_S):
                self._busy.add(url)
                self._service.spawn(self._offer(url, delivery))

    async def _offer(self, url: str, delivery: Row) -> None:
        service, which = self._service, "WHERE (note, relay) = ($1, $2)"
        try:
            async with talking_to(url, trusted=True, timeout_s=self._timeout_s) as relay:
                await relay.publish(delivery["event"])
        except RelayError as error:
            if delivery["tries"] == 1:
                log.warning("a relay did not take a signed note", relay=url, problem=error.problem)
            update = f"UPDATE note_deliveries SET next_try_at = now() + make_interval(secs => $3) {which}"
            await service.db.execute(update, delivery["note"], url, pause_s(delivery["tries"]))
            return
        finally:
            self._busy.discard(url)
        await service.db.execute(f"UPDATE note_deliveries SET taken = true {which}", delivery["note"], url)
        hint(service, delivery["tournament_id"])
        service.jobs[JOB].wake()
        await service.part(Profile).publish_where_due()


@feature.on_start
async def offer_to_new_relays(service: Service[Settings]) -> None:
    async with service.transaction() as tx:
        await offer_from(tx, 0)


@feature.job(JOB)
async def publish_waiting(service: Service[Settings]) -> None:
    await service.part(Publisher).take_up()
