"""The base of every group of settings. Free of I/O, so that rule modules can take settings as arguments."""

from pydantic import BaseModel, ConfigDict


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)
