"""Which games and modes can be asked for. Gameplay lists them; matchmaking knows none by name."""

from collections.abc import Sequence
from dataclasses import dataclass

from league_contracts.gameplay_pb2 import Game
from league_matchmaking import rules
from league_matchmaking.reasons import NOT_OFFERED
from league_runtime.refusal import Refusal

EITHER = "either"


@dataclass(frozen=True)
class Catalogue:
    games: Sequence[Game]

    @property
    def offered(self) -> list[str]:
        return [game.id for game in self.games if game.offered]

    def game(self, game_id: str) -> Game:
        """Refuses a game that is unknown or hidden."""
        game = next((each for each in self.games if each.id == game_id), None)
        if game is None:
            raise Refusal(422, f"`game` must be one of: {', '.join(self.offered) or 'none is offered'}.")
        if not game.offered:
            raise NOT_OFFERED.refusal()
        return game

    def live_modes(self, game_id: str) -> tuple[str, ...]:
        game = self.game(game_id)
        if game.by_invite:
            detail = f"{game.name} has no queue. Invite someone who is looking to play."
            raise rules.PONG_INVITE.refuse(detail, status=422)
        if not (modes := tuple(mode.id for mode in game.modes if mode.live)):
            raise Refusal(422, f"{game.name} has no live mode. Send a challenge instead.")
        return modes

    def is_live(self, game_id: str, mode_id: str) -> bool:
        """Refuses a mode that is not offered."""
        modes = {mode.id: mode.live for mode in self.game(game_id).modes}
        if mode_id not in modes:
            raise Refusal(422, f"`mode` must be one of the game's modes: {', '.join(modes)}.")
        return modes[mode_id]

    def kind_for(self, game_id: str, asked: str) -> str:
        """On a permanent ladder, asking for a rated match gives the only kind that there is."""
        if not (game := self.game(game_id)).permanent_ladder:
            return asked
        if asked == "friendly":
            detail = f"Every live match of {game.name} moves its ladder. Leave out `friendly`, or play the bot."
            raise Refusal(422, detail, rule=rules.PONG_LADDER_ID)
        return "casual"

    def modes_to_search(self, game_id: str, asked: Sequence[str]) -> tuple[str, ...]:
        """In the game's own order, so that two spellings of one search are equal."""
        live = self.live_modes(game_id)
        if not asked or not set(asked) <= {*live, EITHER}:
            detail = f"`modes` must list one or more of: {', '.join(live)}, or {EITHER} for all of them."
            raise rules.EITHER.refuse(detail, status=422)
        return tuple(mode for mode in live if mode in asked or EITHER in asked)
