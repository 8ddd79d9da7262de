"""The zip archive of XML parts that a Word or OpenDocument file is."""

import io
import zipfile
import zlib

from comity.documents.formats import markup
from comity.errors import InputError

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)


class Archive:
    """Only the parts that are asked for are unpacked, and together they keep to the limit."""

    def __init__(self, data: bytes, name: str) -> None:
        self._name = name
        self._unpacked = self._tags = 0
        try:
            self._archive = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE as error:
            raise self._damaged() from error

    def read(self, path: str) -> bytes | None:
        """A part's markup, or None if the file has no such part."""
        try:
            with self._archive.open(path) as member:
                # The size that an archive declares is not to be trusted.
                data = member.read(markup.MAX_BYTES + 1)
        except KeyError:
            return None
        except _DAMAGE as error:
            raise self._damaged() from error
        except RuntimeError as error:
            raise encrypted(self._name) from error
        self._unpacked += len(data)
        self._tags += data.count(b"<")
        markup.check_markup(self._unpacked, self._tags, self._name)
        return data

    def _damaged(self) -> InputError:
        return InputError(self._name, "it is damaged or cut short. Download or save it again.")


def encrypted(name: str) -> InputError:
    """The refusal of a file that needs a password."""
    return InputError(name, "it is encrypted. Open it and save a copy without the password.")
