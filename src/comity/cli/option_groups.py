"""Declare a group of options once, as a dataclass that several commands can take."""

from collections.abc import Callable
from dataclasses import MISSING, Field, fields, is_dataclass
from functools import partial, wraps
from inspect import Parameter, Signature, signature
from typing import Annotated, Any, get_args

import typer


def with_option_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer each field of `command`'s dataclass parameters as an option of its own.

    A parameter may also be annotated with a dictionary of Typer's settings.
    """
    own = signature(command).parameters
    groups: dict[str, Any] = {n: p.annotation for n, p in own.items() if is_dataclass(p.annotation)}
    parameters = [_for_typer(p) for name, p in own.items() if name not in groups]
    parameters += [
        _for_typer(_field(one, group)) for group in groups.values() for one in fields(group)
    ]

    @wraps(command)
    def run(**values: Any) -> None:
        for name, group in groups.items():
            values[name] = group(**{field.name: values.pop(field.name) for field in fields(group)})
        command(**values)

    run.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def _field(field: Field[Any], group: Any) -> Parameter:
    settings = {"rich_help_panel": group.PANEL, **field.metadata}
    annotation = Annotated[field.type, settings]  # type: ignore[name-defined]
    default = Parameter.empty if field.default is MISSING else field.default
    return Parameter(field.name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def _for_typer(parameter: Parameter) -> Parameter:
    parameter = parameter.replace(kind=Parameter.KEYWORD_ONLY)
    kind, *notes = get_args(parameter.annotation) or [None]
    if not (notes and isinstance(notes[0], dict)):
        return parameter
    settings = dict(notes[0])
    flags = settings.pop("flag", f"--{parameter.name.replace('_', '-')}").split()
    make = typer.Argument if parameter.name == "inputs" else partial(typer.Option, *flags)
    return parameter.replace(annotation=Annotated[kind, make(case_sensitive=False, **settings)])
