"""Read an app's id from the file that installs it."""

import plistlib
import re
import zipfile
import zlib
from pathlib import Path
from xml.parsers.expat import ExpatError

from anyscreen.devices.errors import ActionError

_MAX_BYTES = 1_000_000
_INFO = re.compile(r"(Payload/)?[^/]+\.app/Info\.plist")


def bundle_id_in(file: Path) -> str:
    try:
        if file.is_dir():
            with (file / "Info.plist").open("rb") as info:
                data = info.read(_MAX_BYTES)
        else:
            with (
                zipfile.ZipFile(file) as archive,
                archive.open(next(filter(_INFO.fullmatch, archive.namelist()))) as info,
            ):
                data = info.read(_MAX_BYTES)
        return str(plistlib.loads(data)["CFBundleIdentifier"])
    except (
        OSError,
        ValueError,
        KeyError,
        TypeError,
        StopIteration,
        zipfile.BadZipFile,
        zlib.error,
        ExpatError,
    ) as error:
        raise ActionError(
            f"{file.name} holds no iOS app. Give an .ipa file, an .app folder or a zip of one."
        ) from error
