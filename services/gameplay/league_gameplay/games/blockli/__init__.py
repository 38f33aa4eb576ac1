"""Blockli: a race of two pawns, with blocks to lengthen the other's way."""
