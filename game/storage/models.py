"""Checking a document against pydantic models, with messages in the user's terms."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, TypeAdapter, ValidationError, model_validator

from components.core.faults import Faults, quoted, unknown
from game.storage.yaml_document import Document, Where, fold_key

T = TypeVar("T")
M = TypeVar("M", bound="Model")
FORMAT = 1


@dataclass(frozen=True)
class _Stray:
    """A placeholder for the value of a key that does not belong, which carries the message to the error."""

    cause: str


class Model(BaseModel):
    """The base of the models of YAML documents.

    Keys may have capitals, an empty value is an absent one, and a strange key is a fault.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)
    newest_format: ClassVar[int] = FORMAT

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return {} if data is None else data
        known = [info.alias or name for name, info in cls.model_fields.items()]
        folded: dict[str, Any] = {}
        for key, value in data.items():
            name = fold_key(key)
            if name not in known:
                folded[key] = _Stray(unknown("key", key, known))
            elif name in folded:
                folded[f"{key} "] = _Stray(f"the key '{name}' is repeated, with other capitals")
            elif value is not None:
                folded[name] = value
        return folded


def as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [] if value is None else [value]


def _lowered(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _words(value: Any) -> Any:
    return value.replace(",", " ").split() if isinstance(value, str) else value


# For Annotated[...]: a word in any capitals; a list that may be written as one string.
AnyCase = BeforeValidator(_lowered)
SplitWords = BeforeValidator(_words)
Name = Annotated[str, AnyCase]

_EXPECTED = {
    "string_type": "text",
    "list_type": "a list",
    "tuple_type": "a list",
    "frozen_set_type": "a list",
    "dict_type": "keys and values",
    "model_type": "keys and values",
    "int_type": "a whole number",
    "int_parsing": "a whole number",
    "int_parsing_size": "a smaller number",
    "float_type": "a number",
    "float_parsing": "a number",
    "finite_number": "a number",
    "bool_type": "true or false",
    "bool_parsing": "true or false",
}


def _cause(error: Mapping[str, Any], where: Where) -> str:
    given = error["input"]
    key = next((part for part in reversed(where) if isinstance(part, str) and part[:1] != "["), None)
    subject = quoted(key) if key else "the file"
    if isinstance(given, _Stray):
        return given.cause
    if error["type"] == "missing":
        return f"the key {subject} is missing"
    if error["type"] == "value_error":
        return str(error["ctx"]["error"])
    if error["type"] in ("literal_error", "enum"):
        choices = error["ctx"]["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        return unknown(f"value for {subject}:", given, choices)
    if error["type"] in _EXPECTED:
        shown = {dict: "keys and values", list: "a list", type(None): "nothing"}.get(type(given))
        return f"{subject} needs {_EXPECTED[error['type']]}, not {shown or quoted(given)}"
    return f"{subject}: {error['msg'][0].lower()}{error['msg'][1:]}"


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def check_value(document: Document, where: Where, value: Any, kind: Any) -> Any:
    """`value`, which stands at `where`, as the type `kind`. Raises every fault in it at once."""
    try:
        return _adapter(kind).validate_python(value)
    except ValidationError as failure:
        faults = []
        for error in failure.errors():
            at = (*where, *(part.strip() if isinstance(part, str) else part for part in error["loc"]))
            faults.append(document.fault(at, _cause(error, at)))
        raise Faults(sorted(faults, key=lambda fault: fault.line or 0)) from None


def check_document(document: Document, model: type[M]) -> M:
    """The whole document as `model`. A newer format is refused first, since its keys may be strange."""
    if document.data is None:
        raise document.fault((), "the file is empty")
    if isinstance(document.data, dict) and (found := document.locate(("format",))):
        version = check_value(document, found, document.data[found[0]] or FORMAT, int)
        if version > (newest := model.newest_format):
            cause = f"format {version} is newer than this game, which reads format {newest}; update the game"
            raise document.fault(found, cause)
        if version < 1:
            raise document.fault(found, f"there is no format {version}; write 'format: {FORMAT}'")
    checked: M = check_value(document, (), document.data, model)
    return checked
