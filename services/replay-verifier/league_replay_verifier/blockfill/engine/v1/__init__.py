"""Version 1 of the engine. Stored runs depend on every detail of it."""

from league_replay_verifier.blockfill.engine.run import TICKS_PER_S, Replay, Unfinished
from league_replay_verifier.blockfill.engine.v1.game import FINISHED, PLAYING, TOPPED_OUT, Game
from league_replay_verifier.blockfill.engine.v1.log import read_log


def replay(run: Replay, max_ticks: int) -> int:
    game = Game(run.seed, run.blocks, run.handling)
    too_long = Unfinished(f"The run does not finish within {max_ticks / TICKS_PER_S:g} seconds.")
    for tick, key in read_log(run.inputs):
        game.advance(min(tick, max_ticks - 1))
        if game.status == FINISHED:
            raise Unfinished("The log of keys goes on after the last block was mined.")
        if game.status == TOPPED_OUT:
            break
        if tick >= max_ticks:
            raise too_long
        game.key(key)
    if game.status == TOPPED_OUT:
        raise Unfinished(f"In the replay the stack reaches the top after {game.mined} of {run.blocks} blocks.")
    # The last piece may lock by itself.
    game.advance(max_ticks - 1)
    if game.status == PLAYING:
        raise too_long
    if game.status == TOPPED_OUT:
        raise Unfinished(f"The log of keys ends early, with {game.mined} of {run.blocks} blocks mined.")
    return game.tick + 1
