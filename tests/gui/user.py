"""Works the real window as a person would: by its buttons, menus and dialogs."""

import numpy as np
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QAction, QColor, QDragEnterEvent, QDropEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDateEdit,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMessageBox,
    QWidget,
)

from lossrate_desktop.gui.plots.canvas import Canvas
from lossrate_desktop.gui.widgets.basics import LazyTabs
from lossrate_desktop.gui.widgets.forms import FormDialog

_PATIENCE_MS = 90_000


class User:
    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.state, self.session = qtbot, window, window.state, window.state.session
        # What to do in the dialogs to come: a button's text, a file's path, or a form's entries by their labels.
        # Any other dialog is dismissed.
        self.answers = []
        self.messages = []
        self.clicks = 0
        self._watch = QTimer(window, interval=10)
        self._watch.timeout.connect(self._answer)
        self._watch.start()

    def _answer(self):
        dialog = QApplication.activeModalWidget()
        if dialog is None or dialog.parent().window() is not self.window:
            return
        answer = self.answers.pop(0) if self.answers else None
        if isinstance(dialog, QMessageBox):
            assert dialog.textFormat() == Qt.PlainText
            self.messages.append(dialog.text())
        if answer is None:
            dialog.close()
        elif isinstance(dialog, QFileDialog):
            self.clicks += 1
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(answer))
            dialog.accept()
        elif isinstance(dialog, FormDialog):
            self._fill_in(dialog, answer)
        else:
            next(button for button in dialog.buttons() if button.text() == answer).click()

    def _fill_in(self, dialog, entries):
        editors = {editor.accessibleName(): editor for editor in dialog.findChildren(QWidget)}
        for name, value in entries.items():
            editor = editors[name]
            if isinstance(editor, QDateEdit):
                editor.setDate(value)
            else:
                (editor.setCurrentText if isinstance(editor, QComboBox) else editor.setText)(value)
        QTest.keyClick(dialog, Qt.Key_Return)
        self.messages += [
            line.text()
            for line in dialog.findChildren(QLabel)
            if line.property("kind") == "problem" and line.isVisible()
        ]

    def do(self, command, *arguments, answers=()):
        """For a command whose button is tested elsewhere."""
        self.answers += answers
        command(self.state, *arguments)
        self.wait()

    def wait(self, until=None):
        QApplication.processEvents()
        self.qtbot.waitUntil(
            until or (lambda: self.state.jobs.idle and not QApplication.activeModalWidget()), timeout=_PATIENCE_MS
        )
        QTest.qWait(1)
        # A job's end may start another.
        if until is None and not self.state.jobs.idle:
            self.wait()

    def shown(self, kind, name=None):
        widgets = self.window.findChildren(kind)
        return [each for each in widgets if each.isVisible() and name in (None, each.accessibleName())]

    def find(self, name, kind=QWidget):
        return self.shown(kind, name)[0]

    def button(self, text):
        return next(each for each in self.shown(QAbstractButton) if text in (each.text(), each.accessibleName()))

    def click(self, text, *answers, wait=True):
        self.answers += answers
        self.clicks += 1
        button = self.button(text)
        assert button.isEnabled()
        QTest.mouseClick(button, Qt.LeftButton, pos=QPoint(8, button.height() // 2))
        if wait:
            self.wait()

    def menu(self, text, *answers):
        self.answers += answers
        next(action for action in self.window.menuBar().findChildren(QAction) if action.text() == text).trigger()
        self.wait()

    def choose(self, name, text, *answers):
        self.answers += answers
        choice = self.find(name)
        assert choice.findText(text) >= 0
        choice.setCurrentText(text)
        choice.activated.emit(choice.currentIndex())
        self.wait()

    def type(self, name, text):
        box = self.find(name)
        box.selectAll()
        QTest.keyClicks(box, text)
        QTest.keyClick(box, Qt.Key_Enter)
        self.wait()

    def press(self, key, modifier=Qt.NoModifier, wait=True):
        self.window.activateWindow()
        self.wait(self.window.isActiveWindow)
        QTest.keyClick(QApplication.focusWidget() or self.window, key, modifier)
        # A button's shortcut shows it pressed for a moment before it acts.
        self.wait(lambda: not any(button.isDown() for button in self.shown(QAbstractButton)))
        if wait:
            self.wait()

    def drop(self, *paths):
        self.clicks += 1
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
        for event in (QDragEnterEvent, QDropEvent):
            QApplication.sendEvent(
                self.window, event(QPoint(400, 300), Qt.CopyAction, data, Qt.LeftButton, Qt.NoModifier)
            )
        self.wait()

    def tab(self, title):
        for tabs in self.shown(LazyTabs):
            for index in range(tabs.count()):
                if tabs.tabText(index) == title:
                    QTest.mouseClick(tabs.tabBar(), Qt.LeftButton, pos=tabs.tabBar().tabRect(index).center())
                    self.wait()
                    return
        raise LookupError(title)

    def plots(self):
        """Those of the current tab."""
        return [canvas for canvas in self.shown(Canvas) if self.shown(LazyTabs)[0].isAncestorOf(canvas)]

    def reads(self):
        return "\n".join(label.text() for label in self.shown(QLabel))


def column_texts(view, heading):
    model = view.model()
    headings = [model.headerData(index, Qt.Horizontal) for index in range(model.columnCount())]
    return [model.index(line, headings.index(heading)).data() for line in range(model.rowCount())]


def pixels(widget):
    image = widget.grab().toImage().convertToFormat(QImage.Format_RGBX8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3].astype(int)


def coloured_pixels(widget):
    """Axes and text are grey, so these are data."""
    return int((np.ptp(pixels(widget), axis=2) > 70).sum())


def brightness(widget):
    return QColor(*np.median(pixels(widget), axis=(0, 1)).astype(int)).lightnessF()


def place_of(canvas, x, y):
    # An axis learns its width by painting its labels, and the points then move.
    for _ in range(3):
        canvas.viewport().repaint()
        QApplication.processEvents()
    return canvas.mapFromScene(canvas.plotItem.vb.mapViewToScene(QPointF(x, y)))
