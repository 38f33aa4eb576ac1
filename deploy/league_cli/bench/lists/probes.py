"""The requests that the benchmark makes: each route with the values of its fields, in every combination."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from typing import Any

from league_cli.bench.lists.filling import FIRST_NUMBER, PAID_SEASON, Filling
from league_contracts import options_pb2, rpc
from league_contracts.method import Method
from league_gameplay.matches.listing import STATUSES
from league_runtime.paging import token_of
from league_runtime.units import DAY_MS

Route = Method[Any, Any]
# A tuple gives several values, and outside the path also none. Anything else is always sent.
Choices = Mapping[str, object]

# Others would be refused.
SOLE_CALLERS: dict[Route, str] = {
    rpc.GetDesk: "admin",
    rpc.ListTeamCandidates: "veteran",
    rpc.ListClanApproaches: "veteran",
}
BOTH = (True, False)
# The lists that the fill leaves empty. They hold what is going on now, or what admins and organisers write by hand.
UNFILLED: set[Route] = {
    *(rpc.ListChatPolls, rpc.ListHiddenChat, rpc.ListClanApproaches, rpc.ListMemberLinks, rpc.ListCups),
    *(rpc.ListMyWaitingGames, rpc.ListLookingToPlay, rpc.ListMyHeats, rpc.ListBoardTimes, rpc.ListLots, rpc.GetDesk),
    *(rpc.ListWeeklyPosts, rpc.ListHeldPayouts, rpc.ListFoundPayments, rpc.ListTmnfWeeks, rpc.ListMusicTracks),
}


@dataclass(frozen=True)
class Probe:
    route: Route
    choices: Choices

    @property
    def callers(self) -> list[str]:
        if sole := "admin" if self.route.role else SOLE_CALLERS.get(self.route):
            return [sole]
        return ["veteran"] if self.route.access == options_pb2.ACCESS_PUBLIC else ["veteran", "newcomer"]

    def requests(self) -> Iterator[tuple[str, dict[str, object]]]:
        """Each path, after `/api/v1`, with its query."""
        assert self.route.route
        path = self.route.route.path.removeprefix("/api/v1")
        in_path = {name for name in self.choices if f"{{{name}}}" in path}
        options = [
            (each if name in in_path else (None, *each)) if isinstance(each, tuple) else (each,)
            for name, each in self.choices.items()
        ]
        for values in product(*options):
            given = {name: value for name, value in zip(self.choices, values, strict=True) if value is not None}
            yield path.format(**given), {name: value for name, value in given.items() if name not in in_path}


def probes(fill: Filling, newcomer_id: str, real_match_id: str) -> list[Probe]:
    # The veteran, an ordinary player, and one without a match.
    players = (fill.veteran_id, fill.player_id(25), newcomer_id)
    ids, clan, nobodys = [fill.player_id(n) for n in range(1, 51)], fill.id_of("clan", 0), "nobodys"
    tournaments = [fill.id_of("tournament", n) for n in range(20, 70)]
    tournament, season = {"id": tournaments[0]}, {"season": "current"}
    week_ago_ms, deep = fill.now_ms - 7 * DAY_MS, token_of([FIRST_NUMBER + fill.matches // 10])
    # The commonest game, one that is no longer played, and one that never was.
    games = ("chess", "morris", "fc27")
    ladder = {"game": "chess", "mode": "blitz", "kind": ("rated",), "season": (1,)}
    board = {"game": "blockfill", "week": "current"}
    asked: list[tuple[Route, Choices]] = [
        (rpc.ListMatches, {"player_id": players, "status": STATUSES, "game": games}),
        (rpc.ListMatches, {"player_id": players, "status": ("playing", "finished"), "refereed": BOTH}),
        (rpc.ListMatches, {"player_id": players[:1], "game": games, "page_token": deep}),
        (rpc.ListMatches, {"game": "chess", "refereed": False}),
        (rpc.ListMyMatches, {"status": ("playing", "finished", "void"), "game": games, "refereed": (True,)}),
        (rpc.ListViews, {"id": real_match_id, "from_ply": (1,)}),
        (rpc.GetMatch, {"id": (real_match_id, fill.id_of("match", 21))}),
        (rpc.ListRooms, {"player_id": players, "game": ("aoe2", "fc26", "fc27"), "ended": (True,)}),
        (rpc.ListRooms, {"clan_id": (clan, nobodys), "player_id": players[:1], "ended": (True,)}),
        (rpc.ListTeamMatches, {"clan_id": (clan, nobodys), "player_id": players, "ended": BOTH}),
        (rpc.ListGames, {"include_hidden": (True,)}),
        (rpc.ListRoomGames, {"include_hidden": (True,)}),
        (rpc.ListPlayers, {"query": ("a", "9e37", "nobody"), "online": (True,), "member": (True,)}),
        (rpc.ListPlayers, {"ids": ids}),
        (rpc.ListAccounts, {"query": ("a", "nobody"), "role": ("admin",), "suspended": (True,), "member": (True,)}),
        (rpc.ListClans, {"query": ("clan", "nobody"), "disbanded": (True,)}),
        (rpc.ListClans, {"ids": [clan]}),
        (rpc.GetClan, {"id": clan}),
        (rpc.ListClanMemberships, {"player_ids": ids}),
        (rpc.ListLineups, {"ids": [f"lineup-of-{clan}"]}),
        (rpc.ListClanApproaches, {"clan_id": (clan,)}),
        (rpc.ListChatChannels, {}),
        (rpc.ListChatPolls, {"channel": "chess"}),
        (rpc.ListBoardTimes, {"id": tournaments[1]}),
        (rpc.ListTeamCandidates, {"id": fill.id_of("match", 2)}),
        (rpc.ListOpponents, {"waiting": (True,)}),
        (rpc.ListPlayerReports, {"status": ("open", "handled", "dismissed"), "target_id": players}),
        (rpc.ListSignedNotes, {"what": ("head", "entry-list"), "tournament_id": (tournaments[0], nobodys)}),
        (rpc.ListMyChallenges, {"ended": (True,)}),
        (rpc.ListTables, {"game": ("hyperbitcoinization", "chess")}),
        (rpc.ListLookingPlayers, {"game": "aoe2", "platform": ("pc",), "crossplay": (True,)}),
        (rpc.ListLookingToPlay, {"game": "pong"}),
        (rpc.ListPlayerRatings, {"id": players, "season": (1,)}),
        (rpc.ListRatingHistory, {"id": players, **ladder}),
        (rpc.ListLadder, {**ladder, "around": players}),
        (rpc.ListLadder, {**ladder, "holder_ids": ids}),
        (rpc.ListMatchRatings, {"id": real_match_id}),
        (rpc.ListRecord, {"after": (fill.matches // 2,)}),
        (rpc.ListBlocks, {**season, "newest_first": (True,), "player_id": players}),
        (rpc.ListHashrates, {**season, "clan_ids": ([clan],)}),
        (rpc.ListRacers, {**season, "club": "bitcoinia"}),
        (rpc.ListSeasonPoints, {**season, "game": "hyperbitcoinization"}),
        (rpc.ListWeekBoard, {**board, "around": players}),
        (rpc.ListWeekAttempts, {**board, "player_id": players}),
        (rpc.ListPastWeeks, {"game": "blockfill"}),
        (rpc.ListScorePoints, {"game": "blockfill"}),
        (
            rpc.ListTournaments,
            {"when": ("upcoming", "running", "past", "draft"), "game": games, "cups": BOTH},
        ),
        (rpc.ListTournaments, {"when": ("running", "past"), "player_id": players, "mine": (True,)}),
        (rpc.ListTournaments, {"when": ("past",), "game": games, "from_ms": week_ago_ms, "until_ms": fill.now_ms}),
        (rpc.ListTournaments, {"ids": tournaments}),
        (rpc.ListTournamentNames, {"ids": tournaments}),
        (rpc.ListPairings, {**tournament, "round": (1, 9), "seed": (3,)}),
        (rpc.ListCups, {"include_hidden": (True,)}),
        (rpc.ListSeasonPayouts, {"season": PAID_SEASON}),
        (rpc.GetPayoutList, {"id": (tournaments[0], f"season-{PAID_SEASON}"), "refresh": False}),
        (rpc.ListStuckPayouts, {"refresh": False}),
        *((each, season) for each in (rpc.ListMiners, rpc.ListMiningPairs, rpc.GetRace, rpc.GetSeason)),
        *((each, {"id": players}) for each in OF_A_PLAYER),
        *((each, tournament) for each in OF_A_TOURNAMENT),
        *((each, {}) for each in WITHOUT_FILTERS),
    ]
    return [Probe(*each) for each in asked]


OF_A_PLAYER = (
    *(rpc.GetPlayer, rpc.GetPlayerClan, rpc.GetPlayerTrust, rpc.GetAccountTrust, rpc.GetConduct, rpc.GetCareer),
    *(rpc.ListPlayerScores, rpc.ListLoot),
)
OF_A_TOURNAMENT = (
    *(rpc.GetTournament, rpc.ListEntries, rpc.GetTournamentStandings, rpc.ListLots, rpc.ListMyHeats),
    *(rpc.GetDesk, rpc.GetPot),
)
WITHOUT_FILTERS = (
    *(rpc.GetMe, rpc.GetMyTrust, rpc.GetLeagueSetup, rpc.ListNotices, rpc.ListRoleUses),
    *(rpc.ListHiddenChat, rpc.ListAwaitedMembers, rpc.ListMemberLinks, rpc.ListRules, rpc.ListMusicTracks),
    *(rpc.ListDisputes, rpc.ListMyTeamMatches, rpc.ListMyWaitingGames, rpc.GetLobby, rpc.GetMySearch),
    *(rpc.ListPostedInvites, rpc.ListMyInvites, rpc.GetMyDuels, rpc.ListDuelCounts, rpc.ListMyTables),
    *(rpc.ListLadders, rpc.ListSeasons, rpc.ListRaceFlags, rpc.ListRestrictions, rpc.ListWeeklyPosts),
    *(rpc.ListWaitingTimes, rpc.ListStruckTimes, rpc.ListMyNextMatches, rpc.GetMyWinnings, rpc.ListPayoutLists),
    *(rpc.GetLeagueWallet, rpc.GetRestore, rpc.ListHeldPayouts, rpc.ListFoundPayments, rpc.ListMyRuns),
    *(rpc.ListBlockfillWeeks, rpc.ListTmnfWeeks, rpc.ListMyFinishes, rpc.GetTmnfDesk),
)
