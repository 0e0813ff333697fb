import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QLineEdit, QToolTip

from lossrate_desktop.gui.plots.figure import Figure
from lossrate_desktop.gui.review.details import Details
from lossrate_desktop.gui.review.model.figures import model_weights
from lossrate_desktop.gui.state import modelling
from lossrate_desktop.gui.state.preferences import load_preferences
from lossrate_desktop.gui.widgets.table import TableView
from tests.gui.export import GAINER, LOSER, MARKUP_OFFICE, MONTHS, ROWS, THIEF, UNREAD, simulated_export
from tests.gui.reviewing import click_cell, table, text_of
from tests.gui.user import coloured_pixels, column_texts, place_of


def audit_rows(user):
    return user.session.findings.audit.rows


def select_row(user, row):
    user.tab("All rows")
    user.state.select(int(row))
    user.wait()


def row_of(user, asset):
    return audit_rows(user).id.eq(asset).idxmax()


def flagged(user):
    return (audit_rows(user).verdict == "high").sum()


def test_rules_change_the_verdicts_without_training_and_are_kept(reviewer):
    before = flagged(reviewer)
    reviewer.click("Rules and price")
    reviewer.type("Range level", "60")
    assert flagged(reviewer) > before + 30
    reviewer.type("Top of the pass band", "2.5")
    rows = audit_rows(reviewer)
    assert ((rows.status == "high_loss") == (rows.recorded_pct > 2.5)).all()
    assert load_preferences().pass_bands_pct == {"feeder": (0, 2.5)}
    reviewer.type("Pass band", "3")
    assert reviewer.session.findings.audit.rules.pass_band_pct == (3, 3)
    reviewer.click("Reset")
    assert flagged(reviewer) == before
    assert len(reviewer.state.trainer.asked) == 1


def test_the_table_sorts_filters_and_searches(reviewer):
    reviewer.tab("All rows")
    reviewer.choose("Verdict", "Missing")
    rows = table(reviewer, "All rows")
    assert column_texts(rows, "Id") == [UNREAD]
    reviewer.click("Clear the filters")
    for order, sign in ((Qt.AscendingOrder, 1), (Qt.DescendingOrder, -1)):
        rows.sortByColumn(3, order)
        *rates, blank = column_texts(rows, "Recorded loss rate (%)")
        assert (len(rates), blank) == (ROWS - 1, "")
        assert (sign * np.diff(np.array(rates, float)) >= 0).all()
    reviewer.choose("Office", MARKUP_OFFICE)
    reviewer.choose("Verdict", "Too low")
    assert column_texts(rows, "Id").count(GAINER) == len(MONTHS)
    assert {*column_texts(rows, "Verdict"), *column_texts(rows, "Office")} == {"Too low", MARKUP_OFFICE}
    reviewer.click("Clear the filters")
    search = reviewer.shown(QLineEdit, "Search")[0]
    for typed, found in (("<B>００７", [THIEF] * len(MONTHS)), (f"{LOSER} 2024-05", [LOSER]), (".*(", [])):
        search.setText(typed)
        assert column_texts(rows, "Id") == found


def test_hovering_names_a_point_and_a_click_selects_its_row(reviewer):
    reviewer.tab("All rows")
    reviewer.choose("Verdict", "Missing")
    reviewer.tab("Model")
    reviewer.tab("Scatter")
    canvas = reviewer.plots()[0]
    row = int(row_of(reviewer, THIEF)) + 1
    place = place_of(canvas, *canvas.points_of(row)[0])
    # Through the window, since a widget gets a move only if the real pointer can be put on it.
    QTest.mouseMove(reviewer.window.windowHandle(), canvas.viewport().mapTo(reviewer.window, place))
    reviewer.wait(QToolTip.isVisible)
    assert THIEF in QTextDocumentFragment.fromHtml(QToolTip.text()).toPlainText()
    QTest.mouseClick(canvas.viewport(), Qt.LeftButton, pos=place)
    reviewer.wait()
    assert THIEF in text_of(reviewer, Details)
    reviewer.tab("All rows")
    rows = table(reviewer, "All rows")
    assert [index.data() for index in rows.selectionModel().selectedRows()] == [THIEF]
    rows.sortByColumn(3, Qt.DescendingOrder)
    assert [index.data() for index in rows.selectionModel().selectedRows()] == [THIEF]


def test_a_row_shows_its_history_and_a_sum_that_gives_its_reasonable_rate(reviewer):
    row = row_of(reviewer, LOSER)
    select_row(reviewer, row)
    assert "Wrong transformer mapping" in text_of(reviewer, Details)
    history = reviewer.find("History").canvas
    assert coloured_pixels(history) > 40
    assert sum(len(history.points_of(row)) for row in np.flatnonzero(audit_rows(reviewer).id == LOSER)) == len(MONTHS)
    lines = [
        each.text()
        for each in reviewer.find("How the reasonable rate adds up").findChildren(QLabel)
        if each.isVisible()
    ]
    *parts, whole = (float(text.strip("= %")) for text in lines[2::2])
    assert lines[1] == "A typical feeder"
    assert len(parts) > 1
    assert round(sum(parts), 2) == whole == round(audit_rows(reviewer).estimate_pct[row], 2)
    similar = reviewer.session.findings.audit.estimates.rows.similar[row].split("; ")[0]
    usual_pct = audit_rows(reviewer).recorded_pct[audit_rows(reviewer).id == similar].median()
    assert f"{similar}\nusually {usual_pct:.2f}%" in text_of(reviewer, Details)
    reviewer.click("Show its case")
    assert [index.data() for index in table(reviewer, "Cases").selectionModel().selectedRows(2)] == [LOSER]


def test_a_high_rate_that_passes_the_band_is_no_contradiction(reviewer):
    reviewer.click("Rules and price")
    reviewer.type("Top of the pass band", "30")
    select_row(reviewer, row_of(reviewer, THIEF))
    assert "Too high\nIt passes the band, but is above its own reasonable range." in text_of(reviewer, Details)


def test_marks_reach_the_next_training(reviewer):
    select_row(reviewer, row_of(reviewer, THIEF))
    reviewer.choose("Your mark", "Known faulty")
    reviewer.click("Every period")
    select_row(reviewer, row_of(reviewer, GAINER))
    reviewer.choose("Your mark", "Known sound")
    period = audit_rows(reviewer).period[reviewer.session.selected_row]
    assert "Rows marked: 4 faulty, 1 sound." in reviewer.reads()
    reviewer.click("Train again")
    _, settings = reviewer.state.trainer.asked[-1]
    assert (settings.marks.faulty, settings.marks.sound) == ({(THIEF, month) for month in MONTHS}, {(GAINER, period)})
    assert "Rows marked" not in reviewer.reads()
    assert reviewer.find("Your mark").currentText() == "Known sound"


def test_with_a_saved_model_the_errors_are_those_of_the_new_rows(user, saved_model, folder):
    export = simulated_export()[0]
    export[export["月份"] == MONTHS[-1]].assign(月份="2024-07").head(200).to_csv(folder / "七月.csv", index=False)
    user.drop(saved_model, folder / "七月.csv")
    user.do(modelling.run_model)
    user.tab("Model")
    user.choose("Cluster", "Cluster 1")
    audit = user.session.findings.audit
    sound = audit.estimates.rows.trusted & (audit.rows.cluster == 1)
    errors = (audit.estimates.by_model_pct.moe - audit.rows.settled_pct)[sound]
    shown = column_texts(table(user, "Model accuracy"), "Mixture of experts")
    assert shown == [f"{errors.abs().mean():.3f}", f"{np.sqrt((errors**2).mean()):.3f}"]
    assert f"the same {sound.sum()} sound rows" in user.reads()
    assert "also draws on each feeder's own history" in user.reads()
    assert coloured_pixels(user.plots()[0]) > 20


def test_the_model_figures_draw(reviewer):
    reviewer.tab("Model")
    for tab, plots in (("Clusters", 1), ("Number of clusters", 3), ("Features", 1)):
        reviewer.tab(tab)
        assert [coloured_pixels(canvas) > 50 for canvas in reviewer.plots()] == [True] * plots


def test_the_gate_is_drawn_only_where_it_is_in_use(qtbot, trained):
    def shown(*gates):
        first = trained.model.card.clusters[0]
        clusters = [
            first.model_copy(update={"cluster": number, "mixture_moved": bool(gate), "gate_weights": gate})
            for number, gate in enumerate(gates, 1)
        ]
        page = model_weights(trained.model.card.model_copy(update={"clusters": clusters}))
        qtbot.addWidget(page)
        weights = page.findChild(TableView)
        assert column_texts(weights, "Loss physics (%)")[0] == f"{100 * first.base_weights['physics']:.0f}"
        drawn = [
            [name for _, name in each.canvas.plotItem.getAxis("left")._tickLevels[0]]
            for each in page.findChildren(Figure)
        ]
        return column_texts(weights, "Mixture of experts"), drawn

    both = ["Cluster 1", "Cluster 2"]
    assert shown([], []) == (["Kept its fixed blend"] * 2, [both])
    assert shown([], [0.3, 0.7]) == (["Kept its fixed blend", "Moved, so the gate is in use"], [both, ["Cluster 2"]])


def test_an_office_opens_its_cases_and_its_rows(reviewer):
    reviewer.tab("Offices")
    offices = table(reviewer, "Offices")
    assert column_texts(offices, "Office")[0] == MARKUP_OFFICE
    click_cell(reviewer, offices, 0)
    QTest.keyClick(offices, Qt.Key_Return)
    reviewer.wait()
    assert reviewer.find("Office").currentText() == MARKUP_OFFICE
    assert set(column_texts(table(reviewer, "Cases"), "Office")) == {MARKUP_OFFICE}
    reviewer.tab("Offices")
    reviewer.click("Its rows")
    assert set(column_texts(table(reviewer, "All rows"), "Office")) == {MARKUP_OFFICE}


def test_a_plot_saves_as_a_picture(reviewer, folder):
    reviewer.tab("Model")
    reviewer.tab("Features")
    reviewer.click("Save picture", folder / "特征.png")
    picture, figure = QImage(folder / "特征.png"), reviewer.plots()[0].parent()
    assert picture.size() == figure.size() * 2
    assert len(np.unique(np.frombuffer(picture.constBits(), np.uint32))) > 10


def test_the_users_text_is_never_taken_as_markup(reviewer):
    select_row(reviewer, row_of(reviewer, THIEF))
    tip = reviewer.find("All rows").model().index(0, 0).data(Qt.ToolTipRole)
    assert QTextDocumentFragment.fromHtml(tip).toPlainText() == THIEF
    reviewer.tab("Model")
    reviewer.tab("Model card")
    labels = reviewer.window.findChildren(QLabel)
    with_markup = [label for label in labels if any(tag in label.text() for tag in ("<b>", "<i>", "<u>"))]
    assert len(with_markup) >= 2
    assert {label.textFormat() for label in with_markup} == {Qt.PlainText}
