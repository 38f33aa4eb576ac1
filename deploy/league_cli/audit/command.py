"""`league audit`."""

from contextlib import ExitStack
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from league_cli.audit import head_sources, summary
from league_cli.audit.block_source import block_source_at
from league_cli.audit.findings import Disagreement, Unreadable
from league_cli.audit.heads import PublishedHead
from league_cli.audit.record import Auditor
from league_cli.audit.site import audit_site, downloaded, signed_by_site
from league_cli.audit.sources import Site, links_in, site_at

DISAGREES = 1
NO_VERDICT = 2


def audit(
    source: Annotated[str, typer.Argument(metavar="URL_OR_FILE", help="A league's address, or a saved record.")],
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Keep the downloaded record here.")] = None,
    head: Annotated[
        list[str] | None,
        typer.Option(metavar="NUMBER:HASH|FILE", help="An earlier head, or a file of signed ones. Can be repeated."),
    ] = None,
    relay: Annotated[
        list[str] | None, typer.Option(metavar="URL", help="Check every signed head on this relay. Can be repeated.")
    ] = None,
    key: Annotated[
        str | None, typer.Option(metavar="NPUB", help="The league's public key, which --relay needs.")
    ] = None,
    since: Annotated[
        datetime | None, typer.Option(metavar="TIME", help="Leave out a relay's heads from before this time in UTC.")
    ] = None,
    blocks: Annotated[
        str | None, typer.Option(metavar="URL", help="An Esplora API in which to look up each draw's block.")
    ] = None,
    known_double: Annotated[
        list[str] | None, typer.Option(metavar="HASH", help="Go on past this second payment of a prize.")
    ] = None,
) -> None:
    """Recompute a league's public record. Exits 0 if all agrees, 1 if not, and 2 if it cannot be read."""
    is_url = source.lower().startswith(("http://", "https://"))
    try:
        if save and not is_url:
            raise Unreadable("--save keeps a download, so it needs a league's address, not a file.")
        public_key = head_sources.key_in(key) if key is not None else None
        # Before the download, which then cannot be older than any of them.
        published = _published(head or [], relay or [], public_key, since)
        with ExitStack() as opened:
            block_source = opened.enter_context(block_source_at(blocks)) if blocks is not None else None
            auditor = Auditor(published, block_source, [each.lower() for each in known_double or ()])
            if is_url:
                site = opened.enter_context(site_at(source))
                auditor.heads.expect(_listed(site, public_key, save))
                audit_site(site, auditor, save)
            else:
                for link in links_in(Path(source)):
                    auditor.check(link)
        if not auditor.head.number:
            raise Unreadable(f"{source} holds no entries, and every league's record has at least one.")
        auditor.heads.check_end(auditor.head.number)
    except Disagreement as finding:
        typer.echo(f"The record DISAGREES. {_printable(finding)}")
        raise typer.Exit(DISAGREES) from None
    except Unreadable as error:
        typer.echo(f"league: {_printable(error)}", err=True)
        raise typer.Exit(NO_VERDICT) from None
    typer.echo(f"The record agrees{', and so does all that the league serves from it' if is_url else ''}.")
    for line in summary.lines(auditor):
        typer.echo(line)


def _published(given: list[str], relays: list[str], key: str | None, since: datetime | None) -> list[PublishedHead]:
    if since and not relays:
        raise Unreadable("--since chooses among a relay's heads, so it needs --relay.")
    published = [head for each in given for head in head_sources.given(each, key)]
    for url in relays:
        if not key:
            raise Unreadable("--relay needs --key, the league's public key. Its page /record shows it.")
        published += head_sources.on_relay(url, key, since)
    return published


def _listed(site: Site, key: str | None, save: Path | None) -> list[PublishedHead]:
    """They are read before the download, which is kept even if they end the audit."""
    try:
        return signed_by_site(site, key)
    except (Disagreement, Unreadable):
        if save:
            try:
                with downloaded(site, save):
                    pass
            except Unreadable as error:
                typer.echo(f"league: Nothing was saved. {_printable(error)}", err=True)
        raise


def _printable(error: Exception) -> str:
    """A finding quotes the record, which must not be able to draw on the auditor's terminal."""
    return "".join(character if character.isprintable() else "?" for character in str(error))
