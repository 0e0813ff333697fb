"""Colours and styles, light and dark."""

from dataclasses import asdict, dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette

from lossrate_desktop.gui.preferences import Theme


@dataclass(frozen=True)
class Colours:
    """Verdicts and series follow the Okabe-Ito scheme, whose colours stay apart for the colour-blind."""

    window: str
    panel: str
    border: str
    text: str
    muted: str
    accent: str
    on_accent: str
    selection: str
    normal: str
    high: str
    low: str
    missing: str
    high_tint: str
    low_tint: str
    missing_tint: str
    notice_tint: str
    series: tuple[str, ...]

    def of_verdict(self, verdict: str) -> str:
        return getattr(self, verdict)

    def of_series(self, index: int) -> str:
        return self.series[index % len(self.series)]


LIGHT = Colours(
    window="#F3F5F8",
    panel="#FFFFFF",
    border="#D3D9E0",
    text="#1B2430",
    muted="#596575",
    accent="#0B62A4",
    on_accent="#FFFFFF",
    selection="#BFDCF5",
    normal="#007A58",
    high="#B84A00",
    low="#0072B2",
    missing="#646B78",
    high_tint="#FDE9DA",
    low_tint="#E3EFF9",
    missing_tint="#EEEFF1",
    notice_tint="#FFF4D1",
    series=("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#332288", "#999933", "#666666"),
)
DARK = Colours(
    window="#1B1F25",
    panel="#252A32",
    border="#414955",
    text="#E7EAEE",
    muted="#A3ADBA",
    accent="#62B3F0",
    on_accent="#0E1720",
    selection="#2B5A85",
    normal="#3CC79B",
    high="#FF9550",
    low="#56B4E9",
    missing="#A3ADBA",
    high_tint="#4A3222",
    low_tint="#213A4D",
    missing_tint="#353A42",
    notice_tint="#4A4020",
    series=("#56B4E9", "#E69F00", "#2FBF93", "#CC79A7", "#F0E442", "#F0722A", "#9A8CFF", "#B5B552", "#BBBBBB"),
)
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
QPushButton[kind="step"] {{
    border: 1px solid transparent; border-radius: 5px; padding: 9px 10px; text-align: left; outline: none;
}}
QPushButton[kind="step"]:hover, QPushButton[kind="step"]:focus {{ border-color: {accent}; }}
QPushButton[kind="step"]:checked {{ background: {selection}; color: {text}; font-weight: bold; }}
"""
_current = LIGHT


def colours() -> Colours:
    return _current


def colours_for(theme: Theme) -> Colours:
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    return DARK if theme == "dark" or (theme == "system" and system_is_dark) else LIGHT


def use_colours(chosen: Colours) -> str:
    """Colour the application, and return the style sheet that goes with it."""
    global _current
    _current = chosen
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
