"""Pango is the one thing that pip cannot install. Without it, say what will."""

import io
import platform
from contextlib import redirect_stdout, suppress

from evalreport.errors import SetupError

_INSTALL = {
    "debian": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "fedora": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "alpine": "apk add pango harfbuzz-subset font-dejavu",
    "suse": "sudo zypper install libpango-1_0-0 libharfbuzz-subset0",
    # Only Homebrew's own Python looks in Homebrew's folder unasked.
    "darwin": 'brew install pango && export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib"',
    "windows": "pacman -S mingw-w64-ucrt-x86_64-pango   (in the shell of MSYS2, from msys2.org)",
}


def require() -> None:
    from PIL import ImageFile

    # The import makes Pillow accept truncated images throughout the process.
    truncated = ImageFile.LOAD_TRUNCATED_IMAGES
    try:
        with redirect_stdout(io.StringIO()):
            import weasyprint  # noqa: F401
    except OSError:
        raise SetupError(
            "A PDF needs the Pango library, which could not be loaded. Install it with:\n"
            f"    {install_line()}\n"
            "  Or build without a PDF: --format html"
        ) from None
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = truncated


def install_line() -> str:
    systems = [platform.system().lower()]
    with suppress(OSError):
        release = platform.freedesktop_os_release()
        systems += [release["ID"], *release.get("ID_LIKE", "").split()]
    known = (_INSTALL[name] for name in systems if name in _INSTALL)
    return next(known, "your system's package manager; the package is usually named pango")
