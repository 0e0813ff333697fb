"""The colours, light and dark."""

from dataclasses import dataclass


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
_current = LIGHT


def colours() -> Colours:
    return _current


def set_colours(chosen: Colours) -> None:
    global _current
    _current = chosen
