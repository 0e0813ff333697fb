"""What the tests of the review share."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QTabBar

from lossrate_desktop.gui.widgets.table import TableView
from tests.gui.user import column_texts


def table(user, name):
    return user.find(name, TableView)


def tile(user, caption):
    return int(user.button(caption).findChild(QLabel).text().replace(",", ""))


def text_of(user, kind):
    return "\n".join(label.text() for label in user.shown(kind)[0].findChildren(QLabel) if label.isVisible())


def click_cell(user, view, line, column=1):
    index = view.model().index(line, column)
    view.scrollTo(index)
    QTest.mouseClick(view.viewport(), Qt.LeftButton, pos=view.visualRect(index).center())
    user.wait()


def click_asset(user, name, asset, column=1):
    view = table(user, name)
    click_cell(user, view, column_texts(view, "Feeder").index(asset), column)


def charts_offered(user):
    bar = user.find("Chart", QTabBar)
    return {bar.tabText(index): index for index in range(bar.count()) if bar.isTabVisible(index)}


def show_chart(user, title):
    user.find("Chart", QTabBar).setCurrentIndex(charts_offered(user)[title])
    user.wait()
    return user.plots()[0]
