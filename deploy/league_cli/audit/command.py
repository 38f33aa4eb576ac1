"""`league audit`."""

from pathlib import Path
from typing import Annotated

import typer

from league_cli.audit.findings import Disagreement, Unreadable
from league_cli.audit.record import Auditor
from league_cli.audit.site import audit_site
from league_cli.audit.sources import links_in, site_at

DISAGREES = 1
NO_VERDICT = 2


def audit(
    source: Annotated[str, typer.Argument(metavar="URL_OR_FILE", help="A league's address, or a saved record.")],
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Keep the downloaded record here.")] = None,
) -> None:
    """Recompute a league's public record. Exits 0 if all agrees, 1 if not, and 2 if it cannot be read."""
    auditor, is_url = Auditor(), source.lower().startswith(("http://", "https://"))
    try:
        if is_url:
            with site_at(source) as site:
                audit_site(site, auditor, save)
        elif save:
            raise Unreadable("--save keeps a download, so it needs a league's address, not a file.")
        else:
            for link in links_in(Path(source)):
                auditor.check(link)
        if not auditor.head.number:
            raise Unreadable(f"{source} holds no entries, and every league's record has at least one.")
    except Disagreement as finding:
        typer.echo(f"The record DISAGREES. {_printable(finding)}")
        raise typer.Exit(DISAGREES) from None
    except Unreadable as error:
        typer.echo(f"league: {_printable(error)}", err=True)
        raise typer.Exit(NO_VERDICT) from None
    ratings = sum(standing.results > 0 for _, standing in auditor.books.standings.rows())
    typer.echo(f"The record agrees{', and so does all that the league serves from it' if is_url else ''}.")
    replayed = len(auditor.books.results) - len(auditor.reported)
    typer.echo(f"Entries: {auditor.head.number}. Matches replayed: {replayed}. Ratings: {ratings}.")
    if auditor.reported:
        typer.echo(f"Results reported rather than refereed, with no moves to replay: {len(auditor.reported)}.")
    if auditor.own_rulings:
        typer.echo(f"Rulings by an admin on their own match: {auditor.own_rulings}.")
    if auditor.books.attempts:
        typer.echo(f"Verified times: {len(auditor.books.attempts)}. Weekly boards: {len(auditor.books.score_weeks)}.")
    if auditor.replay_hashes:
        typer.echo(f"Blockfill runs replayed: {auditor.runs_replayed} of {len(auditor.replay_hashes)}.")
    if auditor.own_verdicts:
        typer.echo(f"Times that an admin cleared or restored for themselves: {auditor.own_verdicts}.")
    for season in auditor.books.seasons:
        sats = sum(sum(groups.values()) for groups in season.mined_sats.values())
        typer.echo(f"Season {season.number}: {season.height} blocks, {sats} sats, {season.standing()[0]} race games.")
    typer.echo(f"Hash of entry {auditor.head.number}: {auditor.head.hash}")


def _printable(error: Exception) -> str:
    """A finding quotes the record, which must not be able to draw on the auditor's terminal."""
    return "".join(character if character.isprintable() else "?" for character in str(error))
