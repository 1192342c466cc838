"""The JSON Schema of a level file."""

from typing import Any

from game.chromentum.files.level_model import LevelFile
from game.chromentum.files.staging_keys import StagingEntries
from game.mods.schema import DRAFT, any_scalar_is_text
from game.storage.model_schemas import schema_of


def level_schema() -> dict[str, Any]:
    schema, staging = schema_of(LevelFile), schema_of(StagingEntries)
    for part in ("properties", "$defs"):
        schema[part] |= staging[part]
    return {"$schema": DRAFT, **any_scalar_is_text(schema), "title": "Chromentum level"}
