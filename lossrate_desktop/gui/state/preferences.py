"""The settings that outlast a run. docs/settings.md gives the file's format."""

import json
import logging
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, TypeAdapter

from lossrate_desktop.fields.settings import AuditRules, Company, TargetRules
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.files import atomic_output
from lossrate_desktop.support.locations import user_folder
from lossrate_desktop.support.record import Record

Language = Literal["system", "zh", "en"]
Theme = Literal["system", "light", "dark"]
LEVEL_LIMITS_PCT = (50.0, 99.999)
_RECENT = 8
_log = logging.getLogger(__name__)


class RecentModel(Record):
    path: Path
    # The kinds of asset that it judges. Empty until it has been opened.
    kinds: list[AssetKind] = Field(default_factory=list)


class Preferences(Record):
    version: Literal[2] = 2
    language: Language = "system"
    theme: Theme = "system"
    # Newest first. Files that were opened together are one entry.
    recent_files: list[Annotated[list[Path], Field(min_length=1)]] = Field(default_factory=list)
    recent_models: list[RecentModel] = Field(default_factory=list)
    recent_ledgers: list[Path] = Field(default_factory=list)
    # The one that the window opens on.
    ledger: Path | None = None
    level_pct: float = Field(default=AuditRules.level_pct, ge=LEVEL_LIMITS_PCT[0], le=LEVEL_LIMITS_PCT[1])
    # By kind, so that a band set for feeders is never applied to districts.
    pass_bands_pct: dict[AssetKind, tuple[float, float]] = Field(default_factory=dict)
    small_negative_pct: float = Field(default=AuditRules.small_negative_pct, le=0)
    price_per_kwh: float = Field(default=AuditRules.price_per_kwh, ge=0)
    target_level_pct: float = Field(default=TargetRules.level_pct, ge=LEVEL_LIMITS_PCT[0], le=LEVEL_LIMITS_PCT[1])
    company: Company = Company()

    def rules(self, kind: AssetKind) -> AuditRules:
        return AuditRules(self.level_pct, self.pass_bands_pct.get(kind), self.small_negative_pct, self.price_per_kwh)

    def with_rules(self, kind: AssetKind, rules: AuditRules) -> Self:
        bands_pct = {**self.pass_bands_pct, kind: rules.pass_band_pct}
        return self.changed(
            level_pct=rules.level_pct,
            pass_bands_pct={each: band for each, band in bands_pct.items() if band},
            small_negative_pct=rules.small_negative_pct,
            price_per_kwh=rules.price_per_kwh,
        )

    def changed(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    def with_recent_files(self, paths: list[Path]) -> Self:
        return self.changed(recent_files=_newest_first(paths, self.recent_files))

    def with_recent_model(self, path: Path, kinds: list[AssetKind]) -> Self:
        others = [model for model in self.recent_models if model.path != path]
        return self.changed(recent_models=_newest_first(RecentModel(path=path, kinds=kinds), others))

    def with_ledger(self, path: Path) -> Self:
        return self.changed(ledger=path, recent_ledgers=_newest_first(path, self.recent_ledgers))


def _newest_first(newest: object, earlier: list) -> list:
    return [newest, *(entry for entry in earlier if entry != newest)][:_RECENT]


def _migrated(stored: Any) -> Any:
    """Format 1, which need not give its version, has only a path for each recent model."""
    if not isinstance(stored, dict) or stored.get("version", 1) != 1:
        return stored
    paths = TypeAdapter(list[Path]).validate_python(stored.get("recent_models", []))
    return stored | {"version": 2, "recent_models": [{"path": path} for path in paths]}


def _path() -> Path:
    return user_folder() / "settings.json"


def load_preferences() -> Preferences:
    """A file that is damaged, or from a newer release, gives the defaults and is set aside, not lost."""
    try:
        try:
            return Preferences.model_validate(_migrated(json.loads(_path().read_bytes())))
        except ValueError as error:
            _log.warning("Setting the settings aside: %s", error)
            _path().replace(_path().with_suffix(".unread.json"))
    except FileNotFoundError:
        pass
    except OSError as error:
        _log.warning("Cannot read the settings: %s", error)
    return Preferences()


def save_preferences(preferences: Preferences) -> None:
    """A full or read-only disk must not stop the month's work, so a failure is only logged."""
    try:
        user_folder().mkdir(parents=True, exist_ok=True)
        with atomic_output(_path()) as scratch:
            scratch.write_text(json.dumps(preferences.model_dump(), default=str, indent=2), encoding="ascii")
    except (OSError, UserError) as error:
        _log.warning("Cannot save the settings: %s", error)
