"""The application's palette and style sheet."""

from dataclasses import asdict

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette

from lossrate_desktop.gui.state.preferences import Theme
from lossrate_desktop.gui.widgets.colours import DARK, LIGHT, Colours, set_colours

_STYLE_SHEET = """
QLabel[kind="title"] {{ font-size: {title_pt}pt; font-weight: bold; }}
QLabel[kind="heading"] {{ font-weight: bold; }}
QLabel[kind="muted"] {{ color: {muted}; }}
QLabel[kind="notice"], QFrame[kind="notice"] {{ background: {notice_tint}; border-radius: 5px; }}
QLabel[kind="problem"] {{ background: {high_tint}; border: 1px solid {high}; border-radius: 5px; }}
QLabel[kind="notice"], QLabel[kind="problem"] {{ padding: 6px 8px; }}
QFrame[kind="card"], QPushButton[kind="tile"] {{
    background: {panel}; border: 1px solid {border}; border-radius: 6px;
}}
QFrame[kind="drop"] {{ background: {panel}; border: 2px dashed {border}; border-radius: 10px; }}
QFrame[kind="steps"] {{ background: {panel}; border-right: 1px solid {border}; }}
QFrame[kind="footer"] {{ border-top: 1px solid {border}; }}
QCheckBox::indicator:unchecked, QRadioButton::indicator:unchecked {{
    width: 12px; height: 12px; background: {panel}; border: 1px solid {muted};
}}
QRadioButton::indicator:unchecked {{ border-radius: 7px; }}
QRadioButton::indicator:checked {{
    width: 6px; height: 6px; background: {panel}; border: 4px solid {accent}; border-radius: 7px;
}}
QPushButton[kind="tile"]:hover, QPushButton[kind="tile"]:focus {{ border-color: {accent}; outline: none; }}
QPushButton[kind="primary"] {{
    background: {accent}; color: {on_accent}; font-weight: bold; outline: none;
    border: 2px solid {accent}; border-radius: 5px; padding: 5px 20px;
}}
QPushButton[kind="primary"]:hover, QPushButton[kind="primary"]:focus {{ border-color: {text}; }}
QPushButton[kind="primary"]:disabled {{ background: {border}; border-color: {border}; color: {muted}; }}
QPushButton[kind="plain"] {{ padding: 6px 14px; }}
QPushButton[kind="link"] {{ border: none; color: {accent}; padding: 2px; text-align: left; outline: none; }}
QPushButton[kind="link"]:hover, QPushButton[kind="link"]:focus {{ text-decoration: underline; }}
QPushButton[kind="link"]:disabled {{ color: {muted}; }}
QPushButton[kind="switch"] {{
    background: {window}; border: 1px solid {border}; padding: 6px 2px; margin-bottom: 8px; outline: none;
}}
QPushButton[kind="switch"]:hover, QPushButton[kind="switch"]:focus {{ border-color: {accent}; }}
QPushButton[kind="switch"]:checked {{ background: {accent}; border-color: {accent}; color: {on_accent}; }}
QPushButton[kind="switch"]:disabled {{ background: {window}; border-color: {border}; color: {muted}; }}
QPushButton[kind="step"] {{
    border: 1px solid transparent; border-radius: 5px; padding: 9px 10px; text-align: left; outline: none;
}}
QPushButton[kind="step"]:hover, QPushButton[kind="step"]:focus {{ border-color: {accent}; }}
QPushButton[kind="step"]:checked {{ background: {selection}; color: {text}; font-weight: bold; }}
"""


def colours_for(theme: Theme) -> Colours:
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    return DARK if theme == "dark" or (theme == "system" and system_is_dark) else LIGHT


def use_colours(chosen: Colours) -> str:
    """Colour the application, and return the style sheet that goes with it."""
    set_colours(chosen)
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.panel), QColor(chosen.window))
    for colour, roles in (
        (chosen.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (chosen.panel, (role.Base, role.ToolTipBase)),
        (chosen.window, (role.AlternateBase,)),
        (chosen.muted, (role.PlaceholderText,)),
        (chosen.accent, (role.Highlight, role.Link, role.Accent)),
        (chosen.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    faded = QColor(chosen.muted)
    faded.setAlphaF(0.7)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded)
    QGuiApplication.setPalette(palette)
    return _STYLE_SHEET.format(**asdict(chosen), title_pt=QGuiApplication.font().pointSize() + 5)
