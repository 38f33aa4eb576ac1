"""The rules of the music. The gateway states them because it serves the files."""

from league_runtime.rules import Rulebook

RULES = Rulebook()
SECTION = "Music"

PLAYLIST = RULES.rule(
    "music.playlist",
    SECTION,
    "Blockfill, Hyperbitcoinization and Proof of Pong share a shuffled playlist of MIDI tracks, played by the "
    "league's own synthesizer in the browser. It has a volume control and a remembered mute.",
)
CREDITS = RULES.rule(
    "music.credits",
    SECTION,
    "The Music section credits each track with author, licence and style. It plays and credits the tracks whose files "
    "are installed. The project ships a few short tracks of its own, and the credits for ten from OpenGameArt.org, "
    "whose files an operator adds.",
)
