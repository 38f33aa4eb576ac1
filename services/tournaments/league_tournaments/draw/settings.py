"""Where the draw gets its blocks."""

from typing import Annotated

from pydantic import Field

from league_runtime.section import Section

WebAddress = Annotated[str, Field(pattern=r"^https?://[^\s/?#]+(/[^\s?#]*)?$")]


class DrawSettings(Section):
    # Esplora APIs.
    block_sources: tuple[WebAddress, ...] = Field(
        ("https://mempool.space/api", "https://blockstream.info/api"), min_length=1, max_length=5
    )
    block_explorer: str = Field("https://mempool.space/block/{height}", pattern=r"^https?://\S+\{height\}\S*$")
    # A header names its own target, so without a floor anyone could make one. Bitcoin has been above this since 2020.
    block_zero_bits: int = Field(75, ge=0, le=255)
    block_poll_s: int = Field(20, ge=0, le=600)
    block_timeout_s: float = Field(10, gt=0, le=60)
