"""A dataclass as a group of options."""

from dataclasses import dataclass
from typing import ClassVar

import pytest
import typer
from typer.testing import CliRunner

from comity.cli.option_groups import with_option_groups
from comity.research.options import option
from comity.training.settings import Precision


@dataclass(frozen=True, kw_only=True)
class Invented:
    PANEL: ClassVar = "Invented"
    max_steps: int | None = option("The most steps.", min=1)
    precision: Precision | None = option("Mixed precision.")
    dry_run: bool = option("Do nothing.", False)


def run(*arguments):
    app, calls = typer.Typer(), []

    @app.command()
    @with_option_groups
    def command(name: str, options: Invented, loud: bool = False):
        calls.append((name, options, loud))

    return CliRunner().invoke(app, arguments), calls


def test_each_field_is_an_option_and_the_command_gets_them_as_one_value():
    _, calls = run("a", "--max-steps", "3", "--precision", "BF16", "--dry-run", "--loud")
    assert calls == [("a", Invented(max_steps=3, precision=Precision.bf16, dry_run=True), True)]
    assert run("a")[1] == [("a", Invented(), False)]


@pytest.mark.parametrize("wrong", [("--max-steps", "0"), ("--precision", "fp4")])
def test_a_fields_limits_are_enforced(wrong):
    result, calls = run("a", *wrong)
    assert (result.exit_code, calls) == (2, [])
