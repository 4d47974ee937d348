"""Where halfway's headers and CMake package are."""

from pathlib import Path

_PREFIX = Path(__file__).resolve().parent


def get_include() -> str:
    """The folder to put on the include path for <halfway/halfway.h>."""
    return str(_PREFIX / "include")


def get_compat_include() -> str:
    """The folder to put first on the include path for the drop-in header."""
    return str(_PREFIX / "include" / "halfway" / "compat" / "shim")


def get_cmake_dir() -> str:
    """The value of `halfway_DIR` for CMake's find_package."""
    return str(_PREFIX / "share" / "cmake" / "halfway")
