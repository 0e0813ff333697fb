"""Word's own charts, each with the workbook that "Edit data" opens.

Settings are spelt out even where they are defaults, since Word, WPS and LibreOffice assume different ones.
"""

import io
from xml.sax.saxutils import escape

import pandas as pd
import xlsxwriter
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, nsmap
from docx.shared import Length, Mm
from docx.text.paragraph import Paragraph
from xlsxwriter.utility import xl_range_abs

from lossrate_desktop.reporting.word.styles import TEXT_WIDTH

# The series differ in darkness and dash too, since a report is printed in black.
_COLOURS, _DASHES = ("1F3864", "56B4E9", "D55E00", "009E73"), ("solid", "sysDash", "sysDot", "lgDashDot")
_GRID = '<a:ln w="6350"><a:solidFill><a:srgbClr val="D9D9D9"/></a:solidFill></a:ln>'
_VALUES = """<c:dLbls><c:numFmt formatCode="0.00" sourceLinked="0"/><c:dLblPos val="outEnd"/><c:showLegendKey val="0"/>
    <c:showVal val="1"/><c:showCatName val="0"/><c:showSerName val="0"/><c:showPercent val="0"/>
    <c:showBubbleSize val="0"/></c:dLbls>"""
_MOST_LABELS = 8


def draw_lines(paragraph: Paragraph, rates_pct: pd.DataFrame) -> None:
    """A line for each column, along the index."""
    series = ""
    for number in range(rates_pct.shape[1]):
        stroke = f'<a:ln w="22225">{_fill(number)}<a:prstDash val="{_DASHES[number]}"/></a:ln>'
        look = f'<c:spPr>{stroke}</c:spPr><c:marker><c:symbol val="none"/></c:marker>'
        series += _series(rates_pct, number, look, '<c:smooth val="0"/>')
    plot = f"""<c:lineChart><c:grouping val="standard"/><c:varyColors val="0"/>{series}<c:marker val="1"/>
        <c:axId val="1"/><c:axId val="2"/></c:lineChart>"""
    _embed(paragraph, rates_pct, plot + _axes(False, -(-len(rates_pct) // _MOST_LABELS)), Mm(64))


def draw_bars(paragraph: Paragraph, rates_pct: pd.DataFrame) -> None:
    """A group of bars for each row, from the top down."""
    series = ""
    for number in range(rates_pct.shape[1]):
        look = f'<c:spPr>{_fill(number)}</c:spPr><c:invertIfNegative val="0"/>'
        series += _series(rates_pct, number, look if number else look + _VALUES)
    plot = f"""<c:barChart><c:barDir val="bar"/><c:grouping val="clustered"/><c:varyColors val="0"/>{series}
        <c:gapWidth val="40"/><c:axId val="1"/><c:axId val="2"/></c:barChart>"""
    _embed(paragraph, rates_pct, plot + _axes(True, 1), Mm(22 + 6.5 * len(rates_pct)))


def _fill(number: int) -> str:
    return f'<a:solidFill><a:srgbClr val="{_COLOURS[number]}"/></a:solidFill>'


def _series(frame: pd.DataFrame, number: int, look: str, ending: str = "") -> str:
    column = number + 1
    return f"""<c:ser><c:idx val="{number}"/><c:order val="{number}"/>
        <c:tx>{_cells("str", 0, column, [frame.columns[number]])}</c:tx>{look}
        <c:cat>{_cells("str", 1, 0, list(frame.index))}</c:cat>
        <c:val>{_cells("num", 1, column, list(frame.iloc[:, number]))}</c:val>{ending}</c:ser>"""


def _cells(sort: str, row: int, column: int, values: list) -> str:
    """A reference to the workbook, with the copy of its values that is drawn."""
    points = "".join(
        f'<c:pt idx="{place}"><c:v>{escape(str(value))}</c:v></c:pt>'
        for place, value in enumerate(values)
        if pd.notna(value)
    )
    return f"""<c:{sort}Ref><c:f>Sheet1!{xl_range_abs(row, column, row + len(values) - 1, column)}</c:f>
        <c:{sort}Cache><c:ptCount val="{len(values)}"/>{points}</c:{sort}Cache></c:{sort}Ref>"""


def _axes(lying: bool, label_every: int) -> str:
    ticks = '<c:majorTickMark val="none"/><c:minorTickMark val="none"/>'
    return f"""<c:catAx><c:axId val="1"/><c:scaling><c:orientation val="{"maxMin" if lying else "minMax"}"/></c:scaling>
        <c:delete val="0"/><c:axPos val="{"l" if lying else "b"}"/>{ticks}<c:tickLblPos val="low"/>
        <c:spPr>{_GRID}</c:spPr><c:crossAx val="2"/><c:crosses val="autoZero"/><c:auto val="0"/>
        <c:tickLblSkip val="{label_every}"/></c:catAx>
        <c:valAx><c:axId val="2"/><c:scaling><c:orientation val="minMax"/></c:scaling>
        <c:delete val="0"/><c:axPos val="{"t" if lying else "l"}"/>
        <c:majorGridlines><c:spPr>{_GRID}</c:spPr></c:majorGridlines>
        <c:numFmt formatCode="0.0#" sourceLinked="0"/>{ticks}<c:tickLblPos val="{"high" if lying else "low"}"/>
        <c:spPr><a:ln><a:noFill/></a:ln></c:spPr><c:crossAx val="1"/><c:crosses val="autoZero"/>
        <c:crossBetween val="between"/></c:valAx>"""


def _workbook(frame: pd.DataFrame) -> bytes:
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for row, values in enumerate([("", *frame.columns), *frame.itertuples()]):
            for column, value in enumerate(values):
                if isinstance(value, str):
                    sheet.write_string(row, column, value)
                elif pd.notna(value):
                    sheet.write_number(row, column, value)
    return content.getvalue()


def _embed(paragraph: Paragraph, frame: pd.DataFrame, plot: str, height: Length) -> None:
    body, package = paragraph.part, paragraph.part.package
    assert package is not None
    name = package.next_partname("/word/embeddings/data%d.xlsx")
    workbook = Part(name, CONTENT_TYPE.SML_SHEET, _workbook(frame), package)
    chart = Part(package.next_partname("/word/charts/chart%d.xml"), CONTENT_TYPE.DML_CHART, package=package)
    chart._blob = f"""<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
        <c:chartSpace {nsdecls("c", "a", "r")}><c:roundedCorners val="0"/>
        <c:chart><c:autoTitleDeleted val="1"/><c:plotArea><c:layout/>{plot}<c:spPr><a:noFill/></c:spPr></c:plotArea>
        <c:legend><c:legendPos val="b"/><c:overlay val="0"/></c:legend>
        <c:plotVisOnly val="1"/><c:dispBlanksAs val="gap"/></c:chart>
        <c:spPr><a:noFill/><a:ln><a:noFill/></a:ln></c:spPr>
        <c:txPr><a:bodyPr/><a:p><a:pPr><a:defRPr sz="900"><a:latin typeface="Times New Roman"/><a:ea typeface="宋体"/>
        </a:defRPr></a:pPr></a:p></c:txPr>
        <c:externalData r:id="{chart.relate_to(workbook, RELATIONSHIP_TYPE.PACKAGE)}"><c:autoUpdate val="0"/>
        </c:externalData></c:chartSpace>""".encode()
    drawing = f"""<w:drawing {nsdecls("w", "wp", "a", "c", "r")}><wp:inline>
        <wp:extent cx="{TEXT_WIDTH}" cy="{height}"/><wp:docPr id="{body.next_id}" name="Chart {body.next_id}"/>
        <a:graphic><a:graphicData uri="{nsmap["c"]}">
        <c:chart r:id="{body.relate_to(chart, RELATIONSHIP_TYPE.CHART)}"/>
        </a:graphicData></a:graphic></wp:inline></w:drawing>"""
    paragraph.add_run().element.append(parse_xml(drawing))
