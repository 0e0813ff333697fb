"""What the user settled for a layout of headers, kept so that next month's file needs no clicks."""

import hashlib
import json
from dataclasses import replace
from pathlib import Path
from typing import Literal

from pydantic import Field, ValidationError

from lossrate_desktop.fields.choices import ROLE_LABELS, ImportChoices
from lossrate_desktop.importing.joining.identities import SHARED_IDS
from lossrate_desktop.importing.sources import Sources
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.files import atomic_output
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.locations import user_folder
from lossrate_desktop.support.record import Record


class Recipe(Record):
    version: Literal[1, 2]
    headers: tuple[str, ...]
    roles: dict[str, str]
    units: dict[str, str]
    deduct_reverse_from_supply: bool
    average_periods: bool
    # Since version 2.
    answers: dict[str, str] = Field(default_factory=dict)


def remember(sources: Sources, choices: ImportChoices) -> None:
    recipe = Recipe(
        version=2,
        headers=sources.layout,
        roles=dict(choices.roles),
        units=dict(choices.units),
        deduct_reverse_from_supply=choices.deduct_reverse_from_supply,
        average_periods=choices.average_periods,
        # That answer is about these very files, and could merge two counties next time.
        answers={key: answer for key, answer in choices.answers.items() if key != SHARED_IDS},
    )
    path = _path(sources)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(Text("Cannot write {file}: its folder does not exist.", file=path)) from error
    with atomic_output(path) as scratch:
        scratch.write_text(recipe.model_dump_json(indent=2) + "\n", encoding="utf-8")


def recall(sources: Sources) -> ImportChoices | None:
    """None where there is no recipe, or it is damaged or from a later release: the user then confirms afresh."""
    try:
        recipe = Recipe.model_validate_json(_path(sources).read_bytes())
    except (OSError, ValidationError):
        return None
    if not set(recipe.roles.values()) <= ROLE_LABELS.keys():
        return None
    flags = recipe.deduct_reverse_from_supply, recipe.average_periods
    return applicable(ImportChoices(recipe.roles, recipe.units, *flags, recipe.answers), sources)


def applicable(choices: ImportChoices, sources: Sources) -> ImportChoices:
    """Without what was settled for columns that these files lack."""
    headers = sources.headers(choices.roles)
    roles, units = (
        {header: choice for header, choice in chosen.items() if header in headers}
        for chosen in (choices.roles, choices.units)
    )
    return replace(choices, roles=roles, units=units)


def _path(sources: Sources) -> Path:
    digest = hashlib.sha256(json.dumps(sources.layout).encode()).hexdigest()
    return user_folder() / "recipes" / f"{digest[:16]}.json"
