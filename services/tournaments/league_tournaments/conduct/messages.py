"""Pairings, standings and lots as the API shows them."""

from collections.abc import Sequence
from dataclasses import asdict

from league_contracts import tournament_play_pb2 as pb
from league_tournaments.conduct.game import StoredGame
from league_tournaments.formats.classic.verdicts import share
from league_tournaments.formats.overview import Overview, Table
from league_tournaments.formats.play import Entry, Lot, Pairing, Result


def standings(overview: Overview, latest_round: int) -> pb.TournamentStandings:
    return pb.TournamentStandings(
        overall=_table(overview.standings),
        groups=map(_table, overview.groups),
        round=latest_round,
        rounds=overview.rounds,
    )


def vacancies(overview: Overview) -> pb.ListPairingsResponse:
    def side(of: Entry | str) -> pb.PairingSide:
        return pb.PairingSide(source=of) if isinstance(of, str) else pb.PairingSide(seed=of)

    return pb.ListPairingsResponse(
        items=[
            pb.TournamentPairing(**asdict(each.spot), status="vacant", sides=map(side, each.sides))
            for each in overview.vacancies
        ]
    )


def pairing(shown: Pairing, games: Sequence[StoredGame], now_ms: int) -> pb.TournamentPairing:
    places = dict(zip(shown.entries, shown.verdict.places if shown.verdict else (), strict=False))
    played = [(each.seeds, each.result) for each in games if each.result and not each.is_crowded]
    played = [(seeds, result) for seeds, result in played if not result.absent]
    return pb.TournamentPairing(
        **asdict(shown.spot),
        status="decided" if shown.verdict else "open",
        sides=[pb.PairingSide(seed=seed, place=places.get(seed), score=_score(seed, played)) for seed in shown.entries],
        games=[game(each, now_ms) for each in games],
        decided_by=shown.verdict.how if shown.verdict else None,
        stake=shown.stake,
    )


def game(shown: StoredGame, now_ms: int) -> pb.PairingGame:
    result = shown.result or Result(())
    opened_ahead = shown.status == "playing" and now_ms < (shown.start_ms or 0)
    return pb.PairingGame(
        number=shown.id.number,
        seeds=shown.seeds,
        status="waiting" if opened_ahead else shown.status,
        match_id=shown.match_id if shown.hosted else None,
        start_ms=shown.start_ms,
        places=result.places,
        absent=result.absent,
        score=result.score,
        carried=shown.carried,
        entered_by=shown.decision.by,
        decision=shown.decision.text,
        own=shown.decision.own,
        voided=shown.voided,
    )


def lot(drawn: Lot) -> pb.TournamentLot:
    return pb.TournamentLot(
        label=drawn.label,
        purpose=drawn.purpose,
        round=drawn.round,
        choices=drawn.choices,
        chosen=drawn.chosen,
        seed=drawn.entry or None,
    )


def _score(seed: Entry, played: Sequence[tuple[tuple[Entry, ...], Result]]) -> float | None:
    match played:
        case []:
            return None
        case [(seeds, result)] if result.score:
            return result.score[seeds.index(seed)]
    return sum(share(seed, seeds, result.places) for seeds, result in played)


def _table(table: Table) -> pb.StandingsTable:
    return pb.StandingsTable(
        columns=[pb.StandingsColumn(**asdict(column)) for column in table.columns],
        rows=[
            pb.StandingsRow(
                seed=row.entry,
                place=row.place,
                figures=[pb.StandingsFigure(value=figure) for figure in row.figures],
                out=row.out,
                behind_on=row.behind_on,
            )
            for row in table.rows
        ],
        group=table.group,
        phase=table.phase,
    )
