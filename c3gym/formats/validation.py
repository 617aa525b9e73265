"""Checks settings against a pydantic model, and words the faults for the person who typed them."""

from collections.abc import Iterable
from typing import Any, TypeVar, get_args

from pydantic import AfterValidator, BaseModel, ValidationError

from c3gym.errors import FormatError, lookup, unknown

M = TypeVar("M", bound=BaseModel)

FAULTS_LISTED = 5


def one_of(choices: Iterable[str], what: str) -> AfterValidator:
    """Accepts any spelling of a choice, and keeps the proper one."""
    listed = list(choices)
    return AfterValidator(lambda name: lookup(name, listed, what))


def _model_in(hint: Any) -> Any:
    """The model that an annotation such as `list[Model] | None` holds, if any."""
    if isinstance(hint, type) and issubclass(hint, BaseModel):
        return hint
    return next(filter(None, map(_model_in, get_args(hint))), None)


def _keys_at(model: Any, location: tuple[int | str, ...]) -> list[str]:
    for step in location:
        if step in model.model_fields:
            model = _model_in(model.model_fields[step].annotation) or model
    return list(model.model_fields)


def _describe(model: type[BaseModel], fault: Any) -> str:
    location = fault["loc"][:-2] if fault["loc"][-1:] == ("[key]",) else fault["loc"]
    if fault["type"] == "extra_forbidden":
        location, key = location[:-1], location[-1]
        message = unknown(key, _keys_at(model, location), "key")
    elif fault["type"] == "value_error":
        message = str(fault["ctx"]["error"])
    elif fault["type"] == "missing":
        message = "is required"
    elif fault["type"] in ("model_type", "dict_type"):
        message = f"should be a table, not {fault['input']!r:.40}"
    elif fault["type"] == "string_pattern_mismatch":
        message = f"{fault['input']!r:.40} is not one line of plain text"
    else:
        message = f"{fault['msg'].removeprefix('Input ')}, not {fault['input']!r:.40}"
    place = "".join(
        f" #{step + 1}" if isinstance(step, int) else f".{repr(step)[1:-1]:.40}" for step in location
    )
    return f"{place.lstrip('.')}: {message}" if place else message


def validated(model: type[M], data: Any, where: object) -> M:
    """`data` as a `model`, or a FormatError that names `where`, each faulty key and the nearest valid one."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        # A misspelt key explains the missing one, so it comes first.
        faults = sorted(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        listed = "; ".join(_describe(model, fault) for fault in faults[:FAULTS_LISTED])
        raise FormatError(f"{where}: {listed}") from None
