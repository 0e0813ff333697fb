"""Typing Chinese with Fcitx 4, as on Kylin and UOS.

PySide6 can only talk to IBus, which Fcitx 5 imitates and Fcitx 4 does not. So each key is first offered to Fcitx over
the desktop's D-Bus. Fcitx shows the pinyin and the candidates in its own panel, and sends back the chosen text.
"""

import logging
import os
import re
from contextlib import suppress

from jeepney import DBusAddress, DBusErrorResponse, HeaderFields, MatchRule, MessageFlag, message_bus, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg
from PySide6.QtCore import QCoreApplication, QEvent, QObject, QSocketNotifier, Qt
from PySide6.QtGui import QGuiApplication, QInputMethodEvent, QInputMethodQueryEvent, QKeyEvent, QWindow

# The window waits for the answer to each key, so a hung Fcitx must not hold it for long.
_TIMEOUT_SECONDS = 1
_CONTEXT = "org.fcitx.Fcitx.InputContext"
_log = logging.getLogger(__name__)


def connect_fcitx(application: QCoreApplication) -> None:
    try:
        _Keyboard(application)
    except (KeyError, OSError, RuntimeError, ValueError) as error:
        _log.warning("Cannot reach the desktop's D-Bus, so Fcitx 4 will not work: %r", error)


class _Fcitx:
    """One input context, which is made again whenever Fcitx has been restarted."""

    def __init__(self) -> None:
        self.bus = open_dbus_connection()
        commits = MatchRule(type="signal", interface=_CONTEXT, member="CommitString")
        self.bus.send(message_bus.AddMatch(commits))
        self._commits = self.bus.filter(commits, bufsize=100).queue
        screen = re.search(r":(\d+)", os.environ.get("DISPLAY", ""))
        self._service = f"org.fcitx.Fcitx-{screen[1] if screen else 0}"
        self._context = ""

    def call(self, method: str, signature: str = "", *arguments: object) -> tuple:
        """The answer, which is empty if Fcitx 4 gives none."""
        self._context = self._context or self._new_context()
        answer = self._context and self._ask(self._service, self._context, _CONTEXT, method, signature, *arguments)
        if answer is None:
            self._context = ""
        return answer or ()

    def chosen_text(self) -> str:
        """All that the user has chosen since this was last called."""
        with suppress(TimeoutError):
            while True:
                self.bus.recv_messages(timeout=0)
        ours = [each.body[0] for each in self._commits if each.header.fields[HeaderFields.path] == self._context]
        self._commits.clear()
        return "".join(ours)

    def _new_context(self) -> str:
        # Fcitx 5 answers to the old name too, but Qt already reaches it as IBus.
        bus = "org.freedesktop.DBus"
        if self._ask(bus, "/", bus, "NameHasOwner", "s", "org.fcitx.Fcitx5") == (True,):
            return ""
        maker = (self._service, "/inputmethod", "org.fcitx.Fcitx.InputMethod")
        made = self._ask(*maker, "CreateICv3", "si", "lossrate", os.getpid())
        return f"/inputcontext_{made[0]}" if made else ""

    def _ask(self, service: str, path: str, interface: str, method: str, signature: str, *body: object) -> tuple | None:
        message = new_method_call(DBusAddress(path, service, interface), method, signature or None, body)
        message.header.flags |= MessageFlag.no_auto_start
        try:
            return unwrap_msg(self.bus.send_and_get_reply(message, timeout=_TIMEOUT_SECONDS))
        except (DBusErrorResponse, OSError):
            return None


class _Keyboard(QObject):
    """Stands between the keyboard and whichever field has the focus."""

    def __init__(self, application: QCoreApplication) -> None:
        assert isinstance(application, QGuiApplication)
        self._fcitx = _Fcitx()
        super().__init__(application)
        # A candidate that is picked with the mouse arrives without a key.
        self._arrivals = QSocketNotifier(self._fcitx.bus.sock.fileno(), QSocketNotifier.Type.Read, self)
        self._arrivals.activated.connect(self._type_chosen_text)
        application.focusWindowChanged.connect(self._watch)
        application.focusObjectChanged.connect(self._move_focus)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() not in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease) or not _takes_text():
            return False
        assert isinstance(event, QKeyEvent) and isinstance(window, QWindow)
        self._fcitx.call("SetCursorRect", "iiii", *_cursor_in_pixels(window))
        key = (event.nativeVirtualKey(), event.nativeScanCode(), event.nativeModifiers())
        released = int(event.type() == QEvent.Type.KeyRelease)
        taken = self._fcitx.call("ProcessKeyEvent", "uuuiu", *key, released, event.timestamp() % 2**32)
        self._type_chosen_text()
        return any(taken)

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def _move_focus(self) -> None:
        # Half-typed pinyin belongs to the field that was left.
        self._fcitx.call("Reset")
        self._fcitx.call("FocusIn" if _takes_text() else "FocusOut")

    def _type_chosen_text(self) -> None:
        try:
            text = self._fcitx.chosen_text()
        except OSError:
            # A closed connection would be reported as readable for ever.
            self._arrivals.setEnabled(False)
            return
        if text and (field := QGuiApplication.focusObject()):
            event = QInputMethodEvent()
            event.setCommitString(text)
            QGuiApplication.sendEvent(field, event)


def _takes_text() -> bool:
    query = QInputMethodQueryEvent(Qt.InputMethodQuery.ImEnabled)
    if field := QGuiApplication.focusObject():
        QGuiApplication.sendEvent(field, query)
    return bool(query.value(Qt.InputMethodQuery.ImEnabled))


def _cursor_in_pixels(window: QWindow) -> tuple[int, ...]:
    """Where Fcitx puts its panel. Qt scales positions within a screen, but not the screen's own."""
    cursor, screen = QGuiApplication.inputMethod().cursorRectangle().toRect(), window.screen().geometry().topLeft()
    corner = (window.mapToGlobal(cursor.topLeft()) - screen) * window.devicePixelRatio() + screen
    size = cursor.size() * window.devicePixelRatio()
    return corner.x(), corner.y(), size.width(), size.height()
