from typing import Literal

from pydantic import Field

from league_runtime.section import Section

Network = Literal["mainnet", "testnet", "signet", "regtest"]


class LightningSettings(Section):
    # `league up --sandbox` sets both of these.
    lightning_network: Network = "mainnet"
    lightning_stand_in_url: str = ""
    # For one question to a wallet, from looking up its relay's name to the answer.
    wallet_timeout_s: float = Field(default=15, ge=0.1, le=120)
    # The same for a payment, which has a route to find.
    wallet_pay_timeout_s: float = Field(default=60, ge=0.1, le=600)
    # For all the requests that turn one address into one invoice.
    lnurl_timeout_s: float = Field(default=20, ge=0.1, le=120)
    # An invoice that expires sooner is not accepted. Some services issue them for only a minute.
    invoice_min_life_s: int = Field(default=20, ge=0, le=3_600)
