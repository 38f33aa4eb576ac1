"""Each service's own role and schema."""

from collections.abc import Mapping
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from league_cli.errors import CommandError
from league_runtime.migrations import MigrationError, migrate
from league_runtime.packages import package_of


def service_database_url(admin_url: str, service: str, password: str) -> str:
    parts = urlsplit(admin_url)
    server = parts.netloc.rpartition("@")[2]
    # Without a name, PostgreSQL takes the database that is named after the user.
    database = parts.path.strip("/") or parts.username or "postgres"
    query = urlencode([pair for pair in parse_qsl(parts.query) if pair[0] not in ("user", "password")])
    login = f"{package_of(service)}:{quote(password, safe='')}"
    return parts._replace(netloc=f"{login}@{server}", path=f"/{database}", query=query).geturl()


async def migrate_all(admin_url: str, passwords: Mapping[str, str]) -> None:
    for service, password in passwords.items():
        try:
            await migrate(admin_url, service, password)
        except MigrationError as error:
            raise CommandError(str(error)) from error
