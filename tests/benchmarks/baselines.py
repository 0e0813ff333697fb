"""What a user would run instead: python -m tests.benchmarks.baselines NAME INPUT OUTPUT [--folds K]

`plain-stack` is the published method written the plain way, with pandas, scikit-learn and Keras. `catboost` and
`catboost-mae` are CatBoost with its defaults. `pandas` only reads and writes. Each learns from the rates in a band.
"""

import argparse
from functools import partial

import numpy as np
import pandas as pd

NOT_FEATURES = ["售电量(kWh)", "统计线损率(%)", "线损率(%)", "loss_rate_pct", "loss_mwh"]


def plain_published(x, y):
    import kmedoids
    from sklearn.metrics import calinski_harabasz_score, pairwise_distances, pairwise_distances_argmin
    from sklearn.preprocessing import StandardScaler

    scaler = StandardScaler().fit(x)
    sample = np.random.default_rng(0).permutation(scaler.transform(x))[:4000]
    distances = pairwise_distances(sample)
    runs = (kmedoids.fasterpam(distances, k, random_state=0) for k in range(2, 10))
    medoids = sample[max(runs, key=lambda run: calinski_harabasz_score(sample, run.labels)).medoids]
    labels = pairwise_distances_argmin(scaler.transform(x), medoids)
    stacks = [plain_stack(x[labels == label], y[labels == label]) for label in range(len(medoids))]

    def predict(rows):
        routed, estimates = pairwise_distances_argmin(scaler.transform(rows), medoids), np.empty(len(rows))
        for label in np.unique(routed):
            estimates[routed == label] = stacks[label](rows[routed == label])
        return estimates

    return predict


def plain_stack(x, y):
    """The paper's first appendix table."""
    import keras
    from sklearn import ensemble
    from sklearn.model_selection import cross_val_predict
    from sklearn.tree import DecisionTreeRegressor
    from xgboost import XGBRegressor

    keras.utils.set_random_seed(0)
    bases = [
        DecisionTreeRegressor(max_depth=8, min_samples_leaf=10),
        ensemble.RandomForestRegressor(50, max_depth=15, min_samples_leaf=10, n_jobs=-1),
        ensemble.ExtraTreesRegressor(50, max_depth=5, min_samples_leaf=5, n_jobs=-1),
        ensemble.GradientBoostingRegressor(n_estimators=25, max_depth=15, min_samples_leaf=15),
        ensemble.AdaBoostRegressor(DecisionTreeRegressor(max_depth=10, min_samples_leaf=15), n_estimators=50),
        XGBRegressor(n_estimators=30, max_depth=25),
    ]
    held_out = np.column_stack([cross_val_predict(base, x, y, cv=4) for base in bases])
    for base in bases:
        base.fit(x, y)
    inputs = keras.Input((6,))
    experts = keras.layers.Reshape((6, 100))(keras.layers.Dense(600, "relu")(inputs))
    mixed = keras.layers.Dot(1)([keras.layers.Dense(6, "softmax")(inputs), experts])
    tower = keras.Sequential([*(keras.layers.Dense(units, "relu") for units in (64, 32, 16)), keras.layers.Dense(1)])
    network = keras.Model(inputs, tower(mixed))
    network.compile("adam", "mse")
    stop = keras.callbacks.EarlyStopping(patience=10, restore_best_weights=True)
    batch = 32 if len(y) < 5000 else 256
    network.fit(held_out, y, batch, epochs=100, verbose=0, callbacks=[stop], validation_split=0.22)
    return lambda rows: network(np.column_stack([base.predict(rows) for base in bases])).numpy().ravel()


def catboost(x, y, loss="RMSE"):
    from catboost import CatBoostRegressor

    return CatBoostRegressor(loss_function=loss, verbose=0, allow_writing_files=False).fit(x, y).predict


LEARNERS = {
    "plain-stack": plain_published,
    "catboost": catboost,
    "catboost-mae": partial(catboost, loss="MAE"),
    "pandas": None,
}


def estimates(learner, table, folds=None, highest_pct=10):
    """Out of fold by asset, or from one fit. The id is the first column, and features start at the fourth."""
    rate = table.filter(["统计线损率(%)", "线损率(%)", "loss_rate_pct"]).squeeze(axis=1).to_numpy()
    features = table.iloc[:, 3:].drop(columns=NOT_FEATURES, errors="ignore")
    for name in features.filter(like="投运时间"):
        features[name] = (pd.Timestamp("2024-07-01") - pd.to_datetime(features[name])).dt.days / 365.25
    features = pd.get_dummies(features, dtype=float)
    x, asset = features.fillna(features.median()).to_numpy(), pd.factorize(table.iloc[:, 0])[0]
    plausible = (rate >= 0) & (rate <= highest_pct)
    if not folds:
        return learner(x[plausible], rate[plausible])(x)
    fold, estimate = np.random.default_rng(0).permutation(asset.max() + 1)[asset] % folds, np.empty(len(x))
    for held in (fold == number for number in range(folds)):
        estimate[held] = learner(x[plausible & ~held], rate[plausible & ~held])(x[held])
    return estimate


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("name", choices=LEARNERS)
    parser.add_argument("input")
    parser.add_argument("output")
    parser.add_argument("--folds", type=int)
    options = parser.parse_args()
    table = (pd.read_excel if options.input.endswith(".xlsx") else pd.read_csv)(options.input, converters={0: str})
    if learner := LEARNERS[options.name]:
        table["estimate_pct"] = estimates(learner, table, options.folds)
    (table.to_excel if options.output.endswith(".xlsx") else table.to_csv)(options.output, index=False)
