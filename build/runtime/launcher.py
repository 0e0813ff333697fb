"""What the frozen programs run."""

import ctypes
import os
import site
import sys
from importlib import import_module
from pathlib import Path


def suit_linux_desktop(library: Path) -> None:
    # Programs that we start, such as WPS, must load the system's libraries. Our own set the path again.
    os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG", "")
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    # conda-forge's libraries would look for their data where the build kept it.
    os.environ["FONTCONFIG_FILE"] = str(library / "fonts" / "fonts.conf")
    os.environ.setdefault("FONTCONFIG_PATH", "/etc/fonts")
    os.environ.setdefault("XKB_CONFIG_ROOT", "/usr/share/X11/xkb")
    os.environ.setdefault("XLOCALEDIR", "/usr/share/X11/locale")
    # PySide6 has no plugin for Fcitx, but Fcitx 5 also answers as IBus.
    if os.environ.get("QT_IM_MODULE", "").startswith("fcitx"):
        os.environ.setdefault("QT_IM_MODULES", "fcitx;ibus")
        os.environ.setdefault("IBUS_USE_PORTAL", "1")


def suit_wine() -> None:
    # Qt asks WinRT for the desktop's colours, and aborts where Wine has no answer.
    from PySide6.QtGui import QGuiApplication

    QGuiApplication.setDesktopSettingsAware(False)


if __name__ == "__main__":
    # TensorFlow loads plugins from the user's own Python folder, if there is one.
    site.ENABLE_USER_SITE = False
    # Qt finds its plugins without these, and they would break a Qt program that we start.
    for name in ("QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        del os.environ[name]
    if sys.platform == "linux":
        suit_linux_desktop(Path(__file__).parent)
    elif hasattr(ctypes.WinDLL("ntdll"), "wine_get_version"):
        suit_wine()
    # By name, so that PyInstaller does not follow it.
    sys.exit(import_module("lossrate_desktop.cli").main())
