"""Reading a survival tournament's state. Entries are their seeds."""

from league_tournaments.formats import engine


def figures(play, column_id):
    table = engine.overview(play).standings
    index = [column.id for column in table.columns].index(column_id)
    return {row.entry: row.figures[index] for row in table.rows}


def behind_on(play):
    return {row.entry: row.behind_on for row in engine.overview(play).standings.rows if row.behind_on}


def finished(play):
    return engine.overview(play).finished


def games_of(play):
    """The open games, in which a pair may occur more than once."""
    return [tuple(sorted(game.entries)) for game in engine.open_games(play).values()]


def free_wins(play):
    return [each.entries[0] for each in play.pairings if each.verdict and each.verdict.how == "free-win"]


def lots_of(play, purpose):
    return [lot for lot in play.lots if lot.purpose == purpose]


def verdict_of(play, *entries):
    """How the latest decided pairing between them ended, and who won it."""
    pairing = [each for each in play.pairings if each.verdict and set(each.entries) == set(entries)][-1]
    places = pairing.verdict.places
    return pairing.verdict.how, pairing.entries[places.index(1)] if places.count(1) == 1 else None
