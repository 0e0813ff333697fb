import re

import openpyxl
import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractButton, QLabel, QScrollArea, QTextBrowser

from lossrate_desktop.gui.state.preferences import load_preferences
from lossrate_desktop.gui.state.session import Step
from lossrate_desktop.gui.widgets.basics import LazyTabs
from lossrate_desktop.gui.widgets.colours import DARK, LIGHT
from tests.gui.user import brightness


def every_view(user):
    for step in filter(user.session.can_show, Step):
        user.state.go(step)
        user.wait()
        tabs = user.window.page.findChild(LazyTabs)
        for index in range(tabs.count() if tabs else 1):
            if tabs:
                tabs.setCurrentIndex(index)
                user.wait()
            yield step, index


def test_switching_to_chinese_keeps_the_work_and_reaches_every_page_and_the_workbook(reviewer, folder):
    findings = reviewer.session.findings
    reviewer.menu("简体中文")
    assert reviewer.session.findings is findings
    assert load_preferences().language == "zh"
    for view in every_view(reviewer):
        texts = [widget.text() for kind in (QLabel, QAbstractButton) for widget in reviewer.shown(kind)]
        english = [text for text in texts if re.search(r"[A-Za-z]{2,} [a-z]{2,}", re.sub("<[^>]*>", "", text))]
        assert english == [], view
    assert not reviewer.window.close()
    assert reviewer.messages[0].startswith("结果尚未保存")
    reviewer.click("4  查看结果")
    reviewer.click("保存工作簿")
    assert "现场核查" in openpyxl.load_workbook(next(folder.glob("* 2024-06.xlsx"))).sheetnames


def test_the_language_follows_the_system_until_one_is_chosen(user, monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("zh_CN"))
    user.menu("Follow the system")
    assert user.button("试用示例数据").isEnabled()
    user.menu("English")
    assert user.button("Try the sample").isEnabled()


@pytest.mark.parametrize(("who", "language"), [("reviewer", "简体中文"), ("keeper", "English")])
def test_every_page_fits_a_small_screen_without_scrolling(request, who, language):
    reviewer = request.getfixturevalue(who)
    reviewer.menu(language)
    for view in every_view(reviewer):
        assert (reviewer.window.width(), reviewer.window.height()) == (1366, 696)
        area = next(area for area in reviewer.shown(QScrollArea) if area.widget() is reviewer.window.page)
        assert (area.horizontalScrollBar().maximum(), area.verticalScrollBar().maximum()) == (0, 0), view


def test_the_dark_appearance_reaches_the_plots(reviewer):
    reviewer.tab("Model")
    reviewer.tab("Scatter")
    assert brightness(reviewer.find("Recorded against reasonable rate")) > 0.9
    reviewer.menu("Dark")
    assert brightness(reviewer.find("Recorded against reasonable rate")) < 0.25


def contrast(one, other):
    """WCAG 2's ratio."""

    def luminance(colour):
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(luminance(one) / luminance(other), luminance(other) / luminance(one))


@pytest.mark.parametrize("colours", [LIGHT, DARK])
def test_text_is_readable_on_its_background(colours):
    inks = (colours.text, colours.muted, colours.accent, colours.normal, colours.high, colours.low, colours.missing)
    tints = (colours.high_tint, colours.low_tint, colours.missing_tint, colours.notice_tint, colours.selection)
    pairs = [(ink, paper) for ink in inks for paper in (colours.window, colours.panel)]
    pairs += [(colours.on_accent, colours.accent), *((colours.text, tint) for tint in tints)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@pytest.mark.parametrize(("language", "word"), [("English", "Verdict"), ("简体中文", "研判结果")])
def test_the_manual_opens_in_the_current_language(user, language, word):
    user.menu(language)
    user.press(Qt.Key_F1)
    assert word in user.shown(QTextBrowser)[0].toPlainText()
