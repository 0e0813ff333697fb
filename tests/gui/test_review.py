import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QLineEdit, QToolTip

from lossrate_desktop.gui.review.details import Details
from lossrate_desktop.gui.state.preferences import load_preferences
from lossrate_desktop.gui.widgets.table import TableView
from tests.gui.export import DOUBLED, GAINER, LOSER, MARKUP_OFFICE, MONTHS, ROWS, THIEF, UNREAD
from tests.gui.user import coloured_pixels, column_texts, place_of


def tile(user, caption):
    return int(user.button(caption).findChild(QLabel).text().replace(",", ""))


def audit_rows(user):
    return user.session.findings.audit.rows


def details(user):
    return "\n".join(label.text() for label in user.shown(Details)[0].findChildren(QLabel) if label.isVisible())


def click_line(view, line):
    QTest.mouseClick(view.viewport(), Qt.LeftButton, pos=view.visualRect(view.model().index(line, 0)).center())


def select_asset(user, asset):
    user.tab("Overview")
    visits = user.find("Visit first")
    click_line(visits, column_texts(visits, "Id").index(asset))
    user.wait()


def test_the_review_opens_on_the_answer(reviewer):
    rows = audit_rows(reviewer)
    counts = [tile(reviewer, caption) for caption in ("Normal", "Too high", "Too low", "Missing")]
    assert counts == [(rows.verdict == verdict).sum() for verdict in ("normal", "high", "low", "missing")]
    stake_kwh = rows.excess_kwh[rows.verdict == "high"].sum()
    assert tile(reviewer, "Energy at stake (kWh)") == round(stake_kwh)
    assert column_texts(reviewer.find("Visit first"), "Id")[0] == DOUBLED
    assert "Wrong CT ratio" in details(reviewer)
    reviewer.type("Price per kWh", "0.8")
    assert tile(reviewer, "Value at stake") == round(0.8 * stake_kwh)


def test_rules_change_the_verdicts_without_training_and_are_kept(reviewer):
    flagged = tile(reviewer, "Too high")
    reviewer.type("Range level", "60")
    assert tile(reviewer, "Too high") > flagged + 30
    reviewer.type("Top of the pass band", "2.5")
    rows = audit_rows(reviewer)
    assert ((rows.status == "high_loss") == (rows.recorded_pct > 2.5)).all()
    assert load_preferences().pass_bands_pct == {"feeder": (0, 2.5)}
    reviewer.type("Pass band", "3")
    assert reviewer.session.findings.audit.rules.pass_band_pct == (3, 3)
    reviewer.click("Reset")
    assert tile(reviewer, "Too high") == flagged
    assert len(reviewer.state.trainer.asked) == 1


def test_the_table_sorts_filters_and_searches(reviewer):
    reviewer.click("Missing")
    table = reviewer.find("All rows")
    assert column_texts(table, "Id") == [UNREAD]
    reviewer.click("Clear the filters")
    for order, sign in ((Qt.AscendingOrder, 1), (Qt.DescendingOrder, -1)):
        table.sortByColumn(3, order)
        *rates, blank = column_texts(table, "Recorded loss rate (%)")
        assert (len(rates), blank) == (ROWS - 1, "")
        assert (sign * np.diff(np.array(rates, float)) >= 0).all()
    reviewer.choose("Office", MARKUP_OFFICE)
    reviewer.choose("Verdict", "Too low")
    assert column_texts(table, "Id").count(GAINER) == len(MONTHS)
    assert {*column_texts(table, "Verdict"), *column_texts(table, "Office")} == {"Too low", MARKUP_OFFICE}
    reviewer.click("Clear the filters")
    search = reviewer.shown(QLineEdit, "Search")[0]
    for typed, found in (("<B>００７", [THIEF] * len(MONTHS)), (f"{LOSER} 2024-05", [LOSER]), (".*(", [])):
        search.setText(typed)
        assert column_texts(table, "Id") == found


def test_hovering_names_a_point_and_a_click_selects_its_row(reviewer):
    reviewer.click("Missing")
    reviewer.tab("Scatter")
    canvas = reviewer.plots()[0]
    row = int(audit_rows(reviewer).id.eq(THIEF).idxmax())
    place = place_of(canvas, *canvas.points_of(row)[0])
    # Through the window, since a widget gets a move only if the real pointer can be put on it.
    QTest.mouseMove(reviewer.window.windowHandle(), canvas.viewport().mapTo(reviewer.window, place))
    reviewer.wait(QToolTip.isVisible)
    assert THIEF in QTextDocumentFragment.fromHtml(QToolTip.text()).toPlainText()
    QTest.mouseClick(canvas.viewport(), Qt.LeftButton, pos=place)
    reviewer.wait()
    assert THIEF in details(reviewer)
    reviewer.tab("All rows")
    table = reviewer.find("All rows")
    assert [index.data() for index in table.selectionModel().selectedRows()] == [THIEF]
    table.sortByColumn(3, Qt.DescendingOrder)
    assert [index.data() for index in table.selectionModel().selectedRows()] == [THIEF]


def test_a_selected_asset_shows_its_history_its_reasons_and_its_partner(reviewer):
    select_asset(reviewer, LOSER)
    text, period = details(reviewer), audit_rows(reviewer).period[reviewer.session.selected_row]
    assert "Wrong customer mapping" in text
    assert "Theoretical loss rate (%)" in text or "Line length (km)" in text
    history = reviewer.find("History").canvas
    assert coloured_pixels(history) > 40
    assert sum(len(history.points_of(row)) for row in np.flatnonzero(audit_rows(reviewer).id == LOSER)) == len(MONTHS)
    reviewer.click(f"Show its partner, {GAINER}")
    assert audit_rows(reviewer).loc[reviewer.session.selected_row, ["id", "period"]].tolist() == [GAINER, period]


def test_marks_reach_the_next_training(reviewer):
    select_asset(reviewer, THIEF)
    reviewer.choose("Your mark", "Known faulty")
    reviewer.click("Every period")
    select_asset(reviewer, GAINER)
    reviewer.choose("Your mark", "Known sound")
    period = audit_rows(reviewer).period[reviewer.session.selected_row]
    assert "Rows marked: 4 faulty, 1 sound." in reviewer.reads()
    reviewer.click("Train again")
    _, settings = reviewer.state.trainer.asked[-1]
    assert (settings.marks.faulty, settings.marks.sound) == ({(THIEF, month) for month in MONTHS}, {(GAINER, period)})
    assert "Rows marked" not in reviewer.reads()
    assert reviewer.find("Your mark").currentText() == "Known sound"


def test_errors_are_shown_with_their_scores_by_cluster(reviewer, trained):
    reviewer.tab("Errors")
    reviewer.choose("Cluster", "Cluster 1")
    score = next(each for each in trained.model.card.scores if (each.model, each.cluster) == ("moe", 1))
    shown = column_texts(reviewer.find("Model accuracy"), "Mixture of experts")
    assert shown == [f"{score.mae_pct:.3f}", f"{score.rmse_pct:.3f}"]
    assert coloured_pixels(reviewer.plots()[0]) > 100


def test_the_cluster_figures_draw(reviewer):
    reviewer.tab("Clusters")
    for tab, plots in (("Profiles", 1), ("Number of clusters", 3), ("Gate weights", 1)):
        reviewer.tab(tab)
        assert [coloured_pixels(canvas) > 50 for canvas in reviewer.plots()] == [True] * plots


def test_an_office_opens_its_rows(reviewer):
    reviewer.tab("Offices")
    offices = reviewer.find("Offices", TableView)
    assert column_texts(offices, "Office")[0] == MARKUP_OFFICE
    click_line(offices, 0)
    QTest.keyClick(offices, Qt.Key_Return)
    reviewer.wait()
    assert set(column_texts(reviewer.find("All rows"), "Office")) == {MARKUP_OFFICE}


def test_a_plot_saves_as_a_picture(reviewer, folder):
    reviewer.tab("Features")
    reviewer.click("Save picture", folder / "特征.png")
    picture, figure = QImage(folder / "特征.png"), reviewer.plots()[0].parent()
    assert picture.size() == figure.size() * 2
    assert len(np.unique(np.frombuffer(picture.constBits(), np.uint32))) > 10


def test_the_users_text_is_never_taken_as_markup(reviewer):
    select_asset(reviewer, THIEF)
    reviewer.tab("All rows")
    tip = reviewer.find("All rows").model().index(0, 0).data(Qt.ToolTipRole)
    assert QTextDocumentFragment.fromHtml(tip).toPlainText() == THIEF
    reviewer.tab("Model")
    labels = reviewer.window.findChildren(QLabel)
    with_markup = [label for label in labels if any(tag in label.text() for tag in ("<b>", "<i>", "<u>"))]
    assert len(with_markup) >= 2
    assert {label.textFormat() for label in with_markup} == {Qt.PlainText}
