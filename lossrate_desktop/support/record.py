"""The base of everything that is saved as JSON."""

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    """Plain data, validated as it is read."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)
