"""The ledger as a CSV file."""

from collections.abc import AsyncIterator
from datetime import UTC, datetime

from google.api.httpbody_pb2 import HttpBody

from league_contracts import rpc
from league_payouts.ledger import ENTRY_COLUMNS
from league_payouts.settings import Settings
from league_runtime.caller import Caller
from league_runtime.database import Row
from league_runtime.feature import Feature
from league_runtime.service import Service

# Each is a number, one of our own words or an id of letters and digits, so none needs quoting or can be a formula.
CSV_COLUMNS = ["number", "time", "kind", "debit", "credit", *ENTRY_COLUMNS[1:]]
CSV_BATCH = 1_000

feature = Feature[Settings]()


@feature.stream(rpc.ExportLedger)
async def export(service: Service[Settings], _: Caller, request: object) -> AsyncIterator[HttpBody]:
    yield HttpBody(content_type="text/csv; charset=utf-8", data=(",".join(CSV_COLUMNS) + "\r\n").encode())
    select, last = "SELECT * FROM ledger WHERE number > $1 ORDER BY number LIMIT $2", 0
    while rows := await service.db.fetch(select, last, CSV_BATCH):
        yield HttpBody(data="".join(map(_line, rows)).encode())
        last = rows[-1]["number"]


def _line(row: Row) -> str:
    values = dict(row, time=f"{datetime.fromtimestamp(row['at_ms'] // 1000, UTC):%Y-%m-%dT%H:%M:%SZ}")
    return ",".join(str(values[name] or "") for name in CSV_COLUMNS) + "\r\n"
