from hypothesis import given
from hypothesis import strategies as st

from build.runtime.setup_helper import edited_path
from build.windows import removals

FOLDER = r"C:\Users\张三\Lossrate Desktop"


def test_the_uninstaller_names_each_file_and_removes_folders_from_the_inside_out():
    assert list(removals(["lossrate.exe", "library/a/b$.py"])) == [
        r'Delete "$INSTDIR\lossrate.exe"',
        r'Delete "$INSTDIR\library\a\b$$.py"',
        r'RMDir "$INSTDIR\library\a"',
        r'RMDir "$INSTDIR\library"',
    ]


@given(st.text(r"C:\%张 ;x", max_size=2000))
def test_installing_twice_and_uninstalling_restores_the_path(path):
    installed = edited_path(edited_path(path, FOLDER, wanted=True), FOLDER, wanted=True)

    assert installed.split(";").count(FOLDER) == 1
    assert edited_path(installed, FOLDER, wanted=False) == path


def test_the_folder_is_recognised_however_it_was_typed():
    assert edited_path(f"A;{FOLDER.upper()}\\;B", FOLDER, wanted=False) == "A;B"
