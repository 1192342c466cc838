"""The JSON Schema of a level file."""

from typing import Any

from game.chromentum.files.level_model import LevelFile
from game.mods.schema import DRAFT, any_scalar_is_text


def level_schema() -> dict[str, Any]:
    return {
        "$schema": DRAFT,
        **any_scalar_is_text(LevelFile.model_json_schema()),
        "title": "Chromentum level",
    }
