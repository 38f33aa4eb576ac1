"""`[payouts]` in the settings file. All times are real time."""

from pydantic import Field, SecretStr, field_validator

from league_payouts.lightning.settings import LightningSettings
from league_runtime.units import DAY_S, MINUTE_S

MIN_KEY_LENGTH = 32


class Settings(LightningSettings):
    # Encrypts the wallets' secrets. Unless it is set, `league up` makes one and keeps it in secrets/wallet-key.
    wallet_key: SecretStr = SecretStr("")
    # The margin for each payment's routing fee. Wallets commonly reserve as much before they try to pay.
    fee_margin_percent: int = Field(default=1, ge=0, le=100)
    fee_margin_min_sats: int = Field(default=10, ge=0, le=100_000)
    # How often a wallet that has something to pay is asked for its balance.
    wallet_check_s: float = Field(default=5 * MINUTE_S, ge=1, le=DAY_S)
    # An admin is asked about a payment whose outcome is unknown for this long.
    unknown_after_s: int = Field(default=2 * MINUTE_S, ge=0, le=DAY_S)
    # Wallets have denied knowing a payment that then arrived. So long after its invoice expired, they are believed.
    not_found_wait_s: int = Field(default=DAY_S, ge=0, le=30 * DAY_S)
    # An invoice that was given up is still looked up for this long. No payment stays in flight beyond 2,016 blocks.
    watch_s: int = Field(default=14 * DAY_S, ge=MINUTE_S, le=365 * DAY_S)
    # From resuming payouts after a restore until the wallets' histories count. The old league's requests expire first.
    restore_quiet_s: int = Field(default=2 * MINUTE_S, ge=0, le=DAY_S)
    top_up_life_s: int = Field(default=10 * MINUTE_S, ge=1, le=DAY_S)
    # Unpaid ones within that time, for each pot and each kind of asker.
    # Wallets limit how often they are asked, and payments must get through.
    top_ups_at_once: int = Field(default=20, ge=1, le=200)
    # A copy that dies holds up its payments for this long.
    lease_s: float = Field(default=10, ge=1, le=120)

    @field_validator("wallet_key")
    @classmethod
    def _long_enough(cls, key: SecretStr) -> SecretStr:
        if 0 < len(key.get_secret_value()) < MIN_KEY_LENGTH:
            raise ValueError(f"it needs at least {MIN_KEY_LENGTH} random characters, as from `openssl rand -hex 24`")
        return key
