"""The JSON Schemas of models, in which a field is described by the string that follows it in the source.

pydantic can read those strings as each class is made, but that slows every start.
"""

import ast
import inspect
from itertools import pairwise
from textwrap import dedent
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema


def _descriptions(model: type[BaseModel]) -> dict[str, str]:
    """By the keys that a document uses."""
    found: dict[str, str] = {}
    for kind in reversed(model.__mro__[: model.__mro__.index(BaseModel)]):
        (definition,) = ast.parse(dedent(inspect.getsource(kind))).body
        assert isinstance(definition, ast.ClassDef)
        for pair in pairwise(definition.body):
            match pair:
                case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                    found[name] = inspect.cleandoc(text)
    return {info.alias or name: found[name] for name, info in model.model_fields.items() if name in found}


class _DescribingGenerator(GenerateJsonSchema):
    """The maker of schemas whose fields are described."""

    def model_schema(self, schema: Any) -> dict[str, Any]:
        made = super().model_schema(schema)
        for key, text in _descriptions(schema["cls"]).items():
            made["properties"][key]["description"] = text
        return made


def schema_of(model: type[BaseModel]) -> dict[str, Any]:
    return model.model_json_schema(schema_generator=_DescribingGenerator)
