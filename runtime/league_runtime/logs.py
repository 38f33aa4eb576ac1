"""Logs as one JSON object a line, each with the id of the request that caused it."""

import logging
import secrets
import sys
from contextvars import ContextVar

import structlog
from structlog.typing import EventDict, Processor

request_id: ContextVar[str] = ContextVar("request_id", default="")
log: structlog.stdlib.BoundLogger = structlog.get_logger("league")


def new_request_id() -> str:
    return secrets.token_hex(8)


def configure_logs(service: str, level: str) -> None:
    def add_context(logger: object, method: str, entry: EventDict) -> EventDict:
        entry["service"] = service
        if current := request_id.get():
            entry.setdefault("request_id", current)
        return entry

    shared: list[Processor] = [
        structlog.stdlib.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        add_context,
        structlog.processors.format_exc_info,
    ]
    structlog.configure(
        processors=[*shared, structlog.processors.JSONRenderer()],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=structlog.WriteLoggerFactory(sys.stderr),
        cache_logger_on_first_use=True,
    )
    libraries = logging.StreamHandler(sys.stderr)
    libraries.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            processor=structlog.processors.JSONRenderer(), foreign_pre_chain=[structlog.stdlib.add_logger_name, *shared]
        )
    )
    logging.basicConfig(handlers=[libraries], level=logging.WARNING, force=True)
    # It logs each reconnection attempt, ten a second. The bus reports an outage once instead.
    logging.getLogger("aiokafka").setLevel(logging.ERROR)
    libraries.addFilter(_is_no_kafka_retry)


def _is_no_kafka_retry(record: logging.LogRecord) -> bool:
    """Only the death of one of aiokafka's own tasks is reported in these words, and nowhere else."""
    return not record.name.startswith("aiokafka") or str(record.msg).startswith("Unexpected error in")
