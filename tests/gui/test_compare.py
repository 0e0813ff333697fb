import numpy as np
import pandas as pd
import pytest

from lossrate_desktop.fields.settings import Split
from lossrate_desktop.gui.state.session import Step
from lossrate_desktop.model.comparison import Comparison
from lossrate_desktop.support.language import Text
from tests.gui.user import coloured_pixels, column_texts

MAE_PCT = {"stack-moe": (0.2, 0.1, 0.3), "cluster-forest": (0.15, 0.25, 0.05), "xgboost": (0.1, 0.3, 0.2)}


@pytest.fixture
def comparer(user, export):
    random = np.random.default_rng(0)
    rows = pd.DataFrame({"cluster": [1, 2] * 50, "recorded_pct": random.uniform(1, 5, 100)})
    rows = rows.assign(**{method: rows.recorded_pct + random.normal(0, 0.2, 100) for method in MAE_PCT})
    scores = pd.DataFrame(
        {"method": method, "cluster": cluster, "mae": mae, "rmse": 1.3 * mae, "rows": 100, "seconds": 2.0}
        for method, maes in MAE_PCT.items()
        for cluster, mae in zip(("all", "1", "2"), maes, strict=True)
    )
    user.state.trainer.answer = Comparison(scores, rows, {"bilstm": Text("Too few periods.")})
    user.drop(export)
    user.click("Compare methods")
    user.choose("Test on", "The latest periods")
    user.click("Compare")
    return user


def test_methods_are_ranked_overall_and_by_cluster(comparer):
    assert comparer.state.trainer.asked[0][2] == Split.LATEST
    scores = comparer.find("Scores")
    assert column_texts(scores, "Method")[:2] == ["XGBoost", "A random forest per cluster"]
    comparer.choose("Cluster", "Cluster 1")
    assert column_texts(scores, "MAE (points)") == ["0.100", "0.250", "0.300"]
    assert "A bidirectional LSTM per cluster was skipped. Too few periods." in comparer.reads()
    for tab, plots in (("Ranking", 1), ("One method", 2)):
        comparer.tab(tab)
        assert [coloured_pixels(canvas) > 100 for canvas in comparer.plots()] == [True] * plots


def test_the_comparison_is_saved_and_its_best_method_chosen(comparer, folder):
    assert not comparer.window.close()
    comparer.click("Save the comparison…", folder / "methods.xlsx")
    assert pd.read_excel(folder / "methods.xlsx", engine="openpyxl")["MAE (points)"].tolist() == [0.1, 0.15, 0.2]
    comparer.click("Choose this method")
    assert comparer.session.step == Step.MODEL
    assert comparer.find("Method").currentText() == "A random forest per cluster"
    assert comparer.window.close()
