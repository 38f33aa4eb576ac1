"""The table of each book."""

from league_rating.fold import score_state, state
from league_rating.storage.mapping import SumTable, Table

ADMISSIONS = Table("admissions", "match_id", state.Admitted, "text integer text bigint json json json")
RESULTS = Table("results", "match_id", state.Held, "integer bigint json json boolean boolean boolean json json")
STANDINGS = Table("standings", "holder_id game mode season:integer", state.Standing, "integer " * 4)
CAREERS = Table("careers", "player_id", state.Career, "bigint integer integer json boolean")
BLOCKS = Table(
    "blocks",
    "season:integer height:integer",
    state.Block,
    "text text text text integer jsonb jsonb bigint bigint bigint text",
)
RACE_GAMES = Table(
    "race_games", "match_id", state.RaceGame, "integer integer bigint json json json boolean boolean text integer json"
)
LOSSES = Table("losses", "player_id", state.Losses, "json bigint json")
TEAM_BONUSES = Table("team_bonuses", "match_id", state.TeamBonus, "integer integer json")
ATTEMPTS = Table("attempts", "id", score_state.Attempt, "text text text integer bigint integer text integer bool bool")
ENTRANTS = Table("entrants", "game week player_id", score_state.Entrant, "jsonb jsonb integer bigint text text")
SCORE_WEEKS = Table(
    "score_weeks", "game week", score_state.Board, "jsonb jsonb boolean integer integer integer integer text"
)
# Each has the name of its book.
TABLES = {
    table.name: table
    for table in (
        *(STANDINGS, ADMISSIONS, RESULTS, CAREERS, BLOCKS, RACE_GAMES, LOSSES, TEAM_BONUSES),
        *(ATTEMPTS, ENTRANTS, SCORE_WEEKS),
        Table("tallies", "day:integer subject", state.Tally, "integer"),
        Table("rivalries", "low_id high_id", state.Rivalry, "json"),
        Table("rewards", "player_id season:integer", state.Reward, "text integer integer boolean"),
    )
}
SUM_TABLES = (
    SumTable("hashrates", "season:integer clan_id", "hashrate:integer"),
    SumTable("racers", "season:integer player_id club", "games:integer points:bigint"),
    SumTable("score_points", "game player_id", "points:integer weeks:integer wins:integer"),
    SumTable("season_points", "season:integer game player_id", "points:integer matches:integer wins:integer"),
    SumTable("loot", "player_id game", "loot_sats:bigint matches:integer"),
)
# These two are no books: they sum up what is stored of the blocks, and of the standings.
MINERS = SumTable("miners", "season:integer player_id", "blocks:integer sats:bigint")
RATING_COUNTS = SumTable("rating_counts", "game mode season:integer rating:integer", "holders:integer")
