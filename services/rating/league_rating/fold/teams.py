"""The bonus for winning a team match. Its boards earn their own Hashrate."""

from league_rating.fold.books import Books, UnfitFact
from league_rating.fold.state import TeamBonus
from league_rating.record.entries import Outcome
from league_rating.record.facts import TeamResult


def enter_team_result(books: Books, result: TeamResult) -> Outcome | None:
    held, amount = books.team_bonuses[result.match_id], books.terms.hashrate.team
    if held and result.revision <= held.revision:
        return None
    if result.winner_id and (result.status != "finished" or result.winner_id not in result.clan_ids):
        raise UnfitFact("only one of its two clans can win a team match, and only one that was finished")
    if held:
        for clan_id, earlier in held.hashrates.items():
            books.hashrates.add((held.season, clan_id), -earlier)
    seasons = (each.number for each in books.seasons if each.starts_ms <= result.started_ms < each.ends_ms)
    season = next(seasons, 0) if result.kind == "rated" else 0
    hashrates = {result.winner_id: amount} if season and result.winner_id and amount else {}
    for clan_id, gain in hashrates.items():
        books.hashrates.add((season, clan_id), gain)
    books.team_bonuses[result.match_id] = TeamBonus(result.revision, season, hashrates)
    return Outcome(season=season, hashrates=hashrates)
