"""Keeps a model for each kind, trains it again when it must, and keeps each period's estimates."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import pandas as pd

from lossrate_desktop import __version__
from lossrate_desktop.fields.settings import Marks
from lossrate_desktop.fields.terms import TERMS
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.ledger.history import latest_within, read_dataset, read_readings, rows_in, with_sources
from lossrate_desktop.ledger.index import KeptModel
from lossrate_desktop.ledger.store import Store, digest_of, stacked
from lossrate_desktop.ledger.views import Trainer
from lossrate_desktop.model import storage
from lossrate_desktop.model.bundle import Model
from lossrate_desktop.model.estimates import Estimates
from lossrate_desktop.model.inference import estimate
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress, silent, span

# The most rows that are trained on, or estimated in one go.
_MOST_ROWS = 1_000_000
# Doubling keeps the time spent on training in proportion to the data.
_OUTGROWN = 2
# With fewer new rows than this share, training again would give the same model: about a week in a year.
_LEAST_NEW_SHARE = 0.02
# Beyond this, each base model's estimates stay in the file. The method's own and the final one are still read.
_MOST_ROWS_BY_MODEL = 4_000_000
_BY_MODEL = "by_model:"


class Modeller:
    def __init__(self, store: Store, train: Trainer) -> None:
        self._store = store
        self._train = train
        self._loaded: dict[AssetKind, tuple[str, Model]] = {}
        self._last_estimated: dict[AssetKind, tuple[str, Estimates]] = {}

    def model(self, kind: AssetKind) -> Model:
        block = self._store.index.models[kind].block
        if self._loaded.get(kind, [""])[0] != block:
            self._loaded[kind] = block, storage.from_bytes(self._store.read(block), self._store.path)[kind]
        return self._loaded[kind][1]

    def keep(self, models: Iterable[Model]) -> None:
        """Inside a transaction."""
        store = self._store
        for model in models:
            kind, layers = model.card.kind, store.index.layers(model.card.kind)
            # A script that names the same model every day must not have every period estimated again.
            is_held = kind in store.index.models and self.model(kind).card == model.card
            kept = KeptModel(
                block=store.index.models[kind].block if is_held else store.write(storage.to_bytes([model])),
                settings=store.index.setup.training,
                rows_held=max(sum(map(rows_in, layers.values())), model.card.rows),
                last_period=max(layers, default=""),
                last_import=store.index.last_import,
            )
            store.revise(models=store.index.models | {kind: kept})
            self._loaded[kind] = kept.block, model

    def refresh(self, kind: AssetKind, marks: Marks, asked: bool, progress: Progress) -> list[Text]:
        """Trains where there is a reason to, and says so. Where that fails, the model before stays."""
        store = self._store
        is_first = kind not in store.index.models
        reason = None if is_first else Text("you asked for it") if asked else self._reason_to_train(kind)
        if not (is_first or reason):
            return []
        layers, assets = store.index.layers(kind), TERMS[kind].assets
        periods = latest_within(layers, list(layers), _MOST_ROWS)
        dataset = read_dataset(store, kind, periods)
        dataset = replace(dataset, readings=read_readings(store, dataset, periods))
        try:
            model = self._train(dataset, replace(store.index.setup.training, marks=marks), progress)
        except UserError as error:
            if is_first:
                raise
            return [Text("The model for {assets} could not be trained again. {why}", assets=assets, why=error.text)]
        with store.transaction():
            self.keep([model])
        told = Text("The model for {assets} was trained again, because {reason}.", assets=assets, reason=reason)
        return [] if is_first else [told]

    def _reason_to_train(self, kind: AssetKind) -> Text | None:
        index = self._store.index
        kept, layers = index.models[kind], index.layers(kind)
        rows = sum(map(rows_in, layers.values()))
        if kept.is_undone:
            return Text("it had learnt from an import that was undone")
        if kept.settings != index.setup.training:
            return Text("the settings have changed")
        if rows >= _OUTGROWN * kept.rows_held:
            return Text("the ledger has doubled since it last learnt")
        has_news = max(layers) > kept.last_period and rows >= (1 + _LEAST_NEW_SHARE) * kept.rows_held
        if has_news and self._of_period(kind, max(layers)).outdated:
            return Text("it no longer fitted the latest period")
        return None

    def estimates(self, kind: AssetKind, periods: Sequence[str], progress: Progress) -> Estimates:
        """For the rows of `read_dataset`. The notes and warnings are those of the last period."""
        store, layers = self._store, self._store.index.layers(kind)
        keys = self._keys(kind)
        last = self._of_period(kind, periods[-1])
        if keys[periods[-1]] not in store.index.estimates:
            self._keep_estimates({keys[periods[-1]]: _as_frame(last)})
        missing = [period for period in periods if keys[period] not in store.index.estimates]
        count = len(missing)
        while missing:
            batch = latest_within(layers, missing, _MOST_ROWS)
            share = span(progress, 1 - len(missing) / count, 1 - (len(missing) - len(batch)) / count)
            row_periods, estimates = self._estimated(kind, batch, share)
            parts = _as_frame(estimates).groupby(row_periods.to_numpy())
            self._keep_estimates({keys[period]: parts.get_group(period) for period in batch})
            missing = missing[: -len(batch)]
        texts = list(last.rows.select_dtypes(["str", "category", "object"]))
        is_huge = sum(rows_in(layers[period]) for period in periods) > _MOST_ROWS_BY_MODEL
        kept_steps = last.by_model_pct.columns[-2 if is_huge else 0 :]
        columns = [*last.rows, *(_BY_MODEL + step for step in kept_steps)]
        frame = stacked(store.read_tables((store.index.estimates[keys[period]] for period in periods), columns, texts))
        steps = {name: name.removeprefix(_BY_MODEL) for name in frame if name.startswith(_BY_MODEL)}
        rows, by_model_pct = frame.drop(columns=list(steps)), frame[list(steps)].rename(columns=steps)
        return replace(last, rows=rows, by_model_pct=by_model_pct)

    def _keys(self, kind: AssetKind) -> dict[str, str]:
        """A period's estimates hold for as long as the release, the model and the period's rows do."""
        model = __version__ + self._store.index.models[kind].block
        return {
            period: digest_of("".join([model, *(layer.table for layer in layers)]).encode())
            for period, layers in self._store.index.layers(kind).items()
        }

    def _keep_estimates(self, frames: dict[str, pd.DataFrame]) -> None:
        store = self._store
        current = {key for kind in store.index.models for key in self._keys(kind).values()}
        with store.transaction():
            kept = {key: block for key, block in store.index.estimates.items() if key in current}
            store.update(estimates=kept | {key: store.write_frame(frame) for key, frame in frames.items()})

    def _of_period(self, kind: AssetKind, period: str) -> Estimates:
        key = self._keys(kind)[period]
        if self._last_estimated.get(kind, [""])[0] != key:
            self._last_estimated[kind] = key, self._estimated(kind, [period], silent)[1]
        return self._last_estimated[kind][1]

    def _estimated(self, kind: AssetKind, periods: Sequence[str], progress: Progress) -> tuple[pd.Series, Estimates]:
        """The periods' estimates, and each row's period."""
        model = self.model(kind)
        assert model.predictor
        # A model that takes sequences looks at the periods before.
        reach = model.predictor.wiring.window.reach if model.predictor.wiring.window else 0
        earlier = [period for period in self._store.index.layers(kind) if period < periods[0]]
        dataset = read_dataset(self._store, kind, [*earlier[max(len(earlier) - reach, 0) :], *periods])
        # The notes on a period give its rows' numbers in the user's file.
        estimates = estimate(
            with_sources(self._store, dataset, periods) if len(periods) == 1 else dataset, model, progress
        )
        wanted = dataset.table.period >= periods[0]
        rows, by_model_pct = (
            frame[wanted].reset_index(drop=True) for frame in (estimates.rows, estimates.by_model_pct)
        )
        return dataset.table.period[wanted], replace(estimates, rows=rows, by_model_pct=by_model_pct)


def _as_frame(estimates: Estimates) -> pd.DataFrame:
    """What only explains an estimate is kept at half the size."""
    frame = estimates.rows.join(estimates.by_model_pct.add_prefix(_BY_MODEL))
    explaining = frame.select_dtypes(float).columns.drop(["estimate_pct", "scale_pct"])
    return frame.astype(dict.fromkeys(explaining, "float32") | {"cluster": "int16"})
