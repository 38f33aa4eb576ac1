"""What an audit that agrees has checked, and what it had to take on trust."""

from collections.abc import Iterator

from league_cli.audit.draws import zero_bits
from league_cli.audit.record import Auditor
from league_tournaments.draw.settings import DrawSettings


def lines(auditor: Auditor) -> Iterator[str]:
    books = auditor.books
    ratings = sum(standing.results > 0 for _, standing in books.standings.rows())
    replayed = len(books.results) - len(auditor.reported)
    yield f"Entries: {auditor.head.number}. Matches replayed: {replayed}. Ratings: {ratings}."
    yield from _count("Results reported rather than refereed, with no moves to replay", len(auditor.reported))
    yield from _count("Rulings by an admin on their own match", auditor.own_rulings)
    if books.attempts:
        yield f"Verified times: {len(books.attempts)}. Weekly boards: {len(books.score_weeks)}."
    if auditor.replay_hashes:
        yield f"Blockfill runs replayed: {auditor.runs_replayed} of {len(auditor.replay_hashes)}."
    yield from _count("Times that an admin cleared or restored for themselves", auditor.own_verdicts)
    for season in books.seasons:
        sats = sum(sum(groups.values()) for groups in season.mined_sats.values())
        yield f"Season {season.number}: {season.height} blocks, {sats} sats, {season.standing()[0]} race games."
    yield from _tournaments(auditor)
    yield from _prizes(auditor)
    if held := auditor.heads.held:
        yield f"Published heads that it holds: {len(held)}. The latest is entry {max(held)}."
    yield f"Hash of entry {auditor.head.number}: {auditor.head.hash}"


def _tournaments(auditor: Auditor) -> Iterator[str]:
    if not (courses := auditor.tournaments.courses.values()):
        return
    draws = [each.draw for each in courses if each.draw]
    finished, lots = sum(bool(each.final) and not each.cancelled for each in courses), sum(e.lots for e in courses)
    yield f"Tournaments: {len(courses)}. Draws: {len(draws)}. Lots: {lots}. Finished: {finished}."
    yield from _count("Tournaments cancelled after their close", sum(each.cancelled for each in courses))
    if draws:
        yield "The draws' blocks " + ("are your source's." if auditor.blocks else "were not looked up: give --blocks.")
    floor = DrawSettings.model_fields["block_zero_bits"].default
    weak = sum(zero_bits(draw) < floor for draw in draws)
    yield from _count("Draws by a block with less work than Bitcoin's, as in a sandbox", weak)
    attested = sum(each.attested_games for each in courses)
    yield from _count("Tournament games with no match behind their result, such as a director's or a heat's", attested)
    games = auditor.tournaments.games
    yield from _count("Tournament games whose match is not in the record", len(games.unmatched))
    if games.contradicted:
        what = "Matches that a tournament counts otherwise than the record has them, by a revision due within a day"
        yield f"{what}: {', '.join(games.contradicted)}."
    partly = [each.listed.tournament_id for each in courses if not each.pairings_followed]
    if partly:
        yield f"Tournaments whose pairings could be recomputed only in part: {', '.join(partly)}."


def _prizes(auditor: Auditor) -> Iterator[str]:
    prizes = auditor.prizes
    if prizes.approved:
        approved = sum(each.sats for each in prizes.approved.values())
        paid = sum(prizes.approved[winner].sats for winner in prizes.paid)
        yield f"Prizes approved: {len(prizes.approved)}, {approved} sats. Paid: {len(prizes.paid)}, {paid} sats."
    yield from _count("Second payments of a prize, which you named as known", prizes.doubles)


def _count(what: str, count: int) -> Iterator[str]:
    if count:
        yield f"{what}: {count}."
