"""A blank report. In Chinese its page and type are those of official documents (GB/T 9704)."""

from datetime import UTC, datetime
from typing import NamedTuple

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH as Align
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Mm, Pt, RGBColor

from lossrate_desktop.support.language import current_language

TEXT_WIDTH = Mm(156)
_RED = "C00000"
_LATIN = "Times New Roman"
_TITLE, _BODY, _BLACK, _SCRIPT, _SONG = "方正小标宋简体", "仿宋", "黑体", "楷体", "宋体"
# Windows has all but the first. Kylin, UOS and older offices have these instead.
_STAND_INS = {
    _TITLE: _SONG,
    _BODY: "仿宋_GB2312",
    _BLACK: "方正黑体_GBK",
    _SCRIPT: "楷体_GB2312",
    _SONG: "方正书宋_GBK",
}


class _Look(NamedTuple):
    font: str
    chinese_pt: float
    english_pt: float
    align: Align
    # Space before and after, in lines of the style's own size.
    spacing: tuple[float, float] = (0, 0)
    # Chinese sets headings apart by their typeface, and English by weight.
    is_heading: bool = False
    is_indented: bool = False


_LOOKS = {
    "Normal": _Look(_BODY, 16, 11, Align.LEFT),
    "Body Text": _Look(_BODY, 16, 11, Align.JUSTIFY, is_indented=True),
    "Letterhead": _Look(_TITLE, 26, 18, Align.CENTER, (0, 0.8), is_heading=True),
    "Title": _Look(_TITLE, 22, 16, Align.CENTER, (0, 0.8), is_heading=True),
    "Heading 1": _Look(_BLACK, 16, 13, Align.LEFT, (0.6, 0), is_heading=True, is_indented=True),
    "Heading 2": _Look(_SCRIPT, 16, 11.5, Align.LEFT, (0.3, 0), is_heading=True, is_indented=True),
    "Caption": _Look(_BLACK, 12, 10, Align.CENTER, (0.6, 0.3), is_heading=True),
    "Table Heading": _Look(_BLACK, 10.5, 8.5, Align.CENTER, (0.2, 0.2), is_heading=True),
    "Table Text": _Look(_BODY, 10.5, 8.5, Align.CENTER, (0.2, 0.2)),
    "Table Note": _Look(_BODY, 10.5, 8.5, Align.LEFT, (0.2, 0.5)),
    "Signature": _Look(_BODY, 16, 11, Align.RIGHT),
    "Footer": _Look(_SONG, 14, 10, Align.CENTER),
}
_CHINESE_LINE, _CELL_MARGIN = Pt(28), Mm(0.5)


def blank_report(title: str, author: str) -> Document:
    document = docx.Document()
    _drop_template_leftovers(document)
    for name, look in _LOOKS.items():
        _define(document, name, look)
    _rule_off_letterhead(document)
    _narrow_cell_margins(document)
    _name_stand_in_fonts(document)
    _lay_out_page(document)
    about = document.core_properties
    about.title, about.author, about.comments = title[:255], author[:255], ""
    about.created = about.modified = datetime.now(UTC)
    return document


def _drop_template_leftovers(document: Document) -> None:
    """The library's template has a blank preview, and a second copy of the styles that would contradict ours."""
    for relations in (document.part.rels, document.part.package.rels):
        for key, relation in list(relations.items()):
            if relation.reltype.endswith(("/stylesWithEffects", "/thumbnail")):
                del relations[key]


def _define(document: Document, name: str, look: _Look) -> None:
    chinese = current_language() == "zh"
    styles = document.styles
    style = styles[name] if name in styles else styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
    # The library's template brings its own colours, borders and theme fonts.
    for inherited in style.element.xpath("w:rPr | w:pPr/*[not(self::w:outlineLvl)]"):
        inherited.getparent().remove(inherited)
    size_pt = look.chinese_pt if chinese else look.english_pt
    style.font.name, style.font.size, style.font.bold = _LATIN, Pt(size_pt), look.is_heading and not chinese
    style.element.rPr.rFonts.set(qn("w:eastAsia"), look.font)
    style.element.rPr.append(parse_xml(f'<w:lang {nsdecls("w")} w:val="en-GB" w:eastAsia="zh-CN"/>'))
    layout = style.paragraph_format
    layout.alignment, layout.keep_with_next, layout.widow_control = look.align, look.is_heading, True
    before_pt, after_pt = (lines * size_pt for lines in look.spacing)
    if look.is_indented and chinese:
        layout.first_line_indent, layout.line_spacing = Pt(2 * size_pt), _CHINESE_LINE
    elif look.is_indented:
        layout.line_spacing, before_pt, after_pt = 1.1, 2 * before_pt, size_pt / 2
    else:
        layout.line_spacing = 1
    layout.space_before, layout.space_after = Pt(before_pt), Pt(after_pt)


def _rule_off_letterhead(document: Document) -> None:
    style = document.styles["Letterhead"]
    style.font.color.rgb = RGBColor.from_string(_RED)
    rule = f'<w:pBdr {nsdecls("w")}><w:bottom w:val="single" w:sz="18" w:space="8" w:color="{_RED}"/></w:pBdr>'
    style.element.pPr.spacing.addprevious(parse_xml(rule))


def _narrow_cell_margins(document: Document) -> None:
    for margin in document.styles["Table Grid"].element.xpath(".//w:tblCellMar/*[self::w:left or self::w:right]"):
        margin.set(qn("w:w"), str(_CELL_MARGIN.twips))


def _name_stand_in_fonts(document: Document) -> None:
    fonts = "".join(
        f'<w:font w:name="{font}"><w:altName w:val="{other}"/><w:charset w:val="86"/>'
        f'<w:family w:val="{"swiss" if font == _BLACK else "roman"}"/></w:font>'
        for font, other in _STAND_INS.items()
    )
    # The library has no interface to this part.
    table = document.part.part_related_by(RELATIONSHIP_TYPE.FONT_TABLE)
    table._blob = f"<w:fonts {nsdecls('w')}>{fonts}</w:fonts>".encode()


def _lay_out_page(document: Document) -> None:
    (page,) = document.sections
    page.page_width, page.page_height, page.left_margin, page.right_margin = Mm(210), Mm(297), Mm(28), Mm(26)
    page.top_margin, page.bottom_margin, page.footer_distance = Mm(37), Mm(35), Mm(22)
    (footer,) = page.footer.paragraphs
    footer.add_run("— ")
    footer._p.append(parse_xml(f'<w:fldSimple {nsdecls("w")} w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple>'))
    footer.add_run(" —")
