"""The provisions that facts are assessed against: the built-in ones, or a user's."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path

from comity.assessment.instruments import Instrument
from comity.assessment.provisions.convention import CONVENTION
from comity.assessment.provisions.covenant import COVENANT
from comity.assessment.provisions.provision import Provision, check_provisions
from comity.assessment.provisions.read import as_provisions, parse_provisions, read_provisions
from comity.errors import wrong_type

__all__ = ["CONVENTION", "COVENANT", "Provision", "parse_provisions", "read_provisions"]

TREATY_PROVISIONS = {"echr": CONVENTION, "iccpr": COVENANT}

ProvisionsSource = Instrument | Sequence[Provision | Mapping[str, object]] | str | PathLike[str]


def as_instrument(provisions: ProvisionsSource) -> Instrument:
    """A user's provisions, from a list or a file, under a name that says where they came from."""
    if isinstance(provisions, Instrument):
        return provisions
    if isinstance(provisions, str | PathLike):
        return name_provisions(
            read_provisions(provisions), f"provisions in {Path(provisions).name}"
        )
    if isinstance(provisions, Mapping) or not isinstance(provisions, Iterable):
        raise wrong_type("provisions", provisions, "a file's path, or a list of dictionaries")
    listed = check_provisions(as_provisions(provisions, "provisions"), "provisions")
    return name_provisions(listed, "provisions given by the user")


def name_provisions(provisions: tuple[Provision, ...], otherwise: str) -> Instrument:
    """Some or all of a treaty's built-in articles are that treaty. Others are named `otherwise`."""
    treaties = (name for name, known in TREATY_PROVISIONS.items() if {*provisions} <= {*known})
    return Instrument(next(treaties, otherwise), provisions)
