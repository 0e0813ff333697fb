# PyInstaller freezes the programs, Python with its whole standard library, and Qt. See freezing.py.
import sys
import sysconfig
from fnmatch import fnmatch
from pathlib import Path

LIBRARY, VERSION, ICON = sys.argv[1:]
WINDOWS = sys.platform == "win32"
PREFIX = Path(sys.prefix)

# pyqtgraph imports the last three.
QT_MODULES = ["QtCore", "QtGui", "QtWidgets", "QtSvg", "QtOpenGL", "QtOpenGLWidgets"]
QT_PLUGINS = [
    *(f"platforms/*q{name}*" for name in ("windows", "xcb", "wayland-generic", "offscreen")),
    *(f"platforminputcontexts/*{name}*" for name in ("ibus", "compose")),
    *(f"imageformats/*q{name}.*" for name in ("ico", "jpeg", "svg")),
    *("iconengines/*", "platformthemes/*", "styles/*"),
    *("wayland-decoration-client/*", "wayland-shell-integration/*xdg-shell*"),
]
STANDARD_LIBRARY_NEVER_LOADED = [
    *("tkinter", "_tkinter", "turtle", "turtledemo", "idlelib", "curses", "_curses", "_curses_panel", "readline"),
    *("test", "distutils", "lib2to3", "ensurepip", "venv", "pydoc_data", "antigravity", "this", "msilib"),
    *("nis", "crypt", "_crypt"),
]
# Windows 10 has the first two. The rest came with plugins that are left out.
LIBRARIES_NEVER_LOADED = ["ucrtbase.dll", "api-ms-win-*", "*opengl32sw.dll", "*Qt6*Egl*", "*Qt6WlShell*", "*Qt6Network*"]
# The wheels count on these being in the system. A workstation's are missing or too old.
if WINDOWS:
    SYSTEM_LIBRARIES = [*PREFIX.glob("msvcp140*.dll"), *PREFIX.glob("vcruntime140*.dll"), PREFIX / "vcomp140.dll"]
else:
    # PyInstaller leaves OpenGL to the system, but Qt links to it even though we draw without it.
    names = ("libstdc++.so.6", "libgcc_s.so.1", "libz.so.1", "libGL.so.1", "libEGL.so.1", "libGLX.so.0")
    names += ("libGLdispatch.so.0", "libxcb.so.1", "libwayland-client.so.0", "libwayland-cursor.so.0")
    SYSTEM_LIBRARIES = [PREFIX / "lib" / name for name in names]


def standard_library():
    folder = Path(sysconfig.get_path("stdlib"))
    for name in sorted(sys.stdlib_module_names - set(STANDARD_LIBRARY_NEVER_LOADED)):
        yield name
        for path in sorted((folder / name).rglob("[!_]*.py")):
            if "test" not in path.relative_to(folder).parts:
                yield ".".join(path.relative_to(folder).with_suffix("").parts)


def is_wanted(name, source):
    name = Path(name).as_posix()
    if "/plugins/" in name:
        return any(fnmatch(name.partition("/plugins/")[2], pattern) for pattern in QT_PLUGINS)
    if "/translations/" in name:
        return name.endswith("_zh_CN.qm")
    # Qt's own copies of the compiler's libraries are older; once loaded, they crash onnxruntime.
    if fnmatch(name, "*/*140*.dll"):
        return False
    # A link's source is relative. Anything from outside the environment was built for this machine only.
    is_ours = not Path(source).is_absolute() or Path(source).is_relative_to(PREFIX) or name == "base_library.zip"
    return is_ours and not any(fnmatch(name, pattern) for pattern in LIBRARIES_NEVER_LOADED)


def version_resource():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    facts = {"ProductName": "Lossrate Desktop", "FileDescription": "Lossrate Desktop"}
    facts |= {"ProductVersion": VERSION, "FileVersion": VERSION}
    strings = info.StringTable("040904B0", [info.StringStruct(*fact) for fact in facts.items()])
    translation = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([strings]), translation])


def program(name, scripts, console=True):
    looks = {"icon": ICON, "version": version_resource()} if WINDOWS else {}
    return EXE(modules, scripts, name=name, console=console, exclude_binaries=True, contents_directory=LIBRARY, **looks)


analysis = Analysis(
    ["launcher.py", "setup_helper.py"],
    binaries=[(str(path), ".") for path in SYSTEM_LIBRARIES],
    hiddenimports=[*standard_library(), *(f"PySide6.{name}" for name in QT_MODULES)],
    excludes=[*STANDARD_LIBRARY_NEVER_LOADED, "setuptools", "numpy", "PySide6.QtNetwork"],
)
modules = PYZ(analysis.pure)
# PyInstaller's start-up hooks come first, and only the launcher needs them.
*launcher, helper = analysis.scripts
programs = [program("lossrate", launcher)]
if WINDOWS:
    programs.append(program("lossrate-desktop", launcher, console=False))
    programs.append(program("lossrate-setup-helper", [helper]))
files = [entry for entry in analysis.binaries + analysis.datas if is_wanted(*entry[:2])]
COLLECT(*programs, files, name="runtime")
