"""Judges a ledger at a period, with all the history before it."""

from dataclasses import asdict, dataclass, replace
from datetime import date

import pandas as pd
import pyarrow as pa

from lossrate_desktop.audit.cases.wording import case_reasons
from lossrate_desktop.audit.findings import Audit
from lossrate_desktop.audit.judging import JUDGED_COLUMNS, judge
from lossrate_desktop.fields.settings import Marks
from lossrate_desktop.fields.terms import TERMS
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.ledger import follow_up
from lossrate_desktop.ledger.history import latest_within, read_dataset, read_notes, read_readings, rows_in
from lossrate_desktop.ledger.lists import Judged, keep
from lossrate_desktop.ledger.modelling import Modeller
from lossrate_desktop.ledger.periods import up_to
from lossrate_desktop.ledger.store import Store, digest_of
from lossrate_desktop.ledger.work.numbering import numbered
from lossrate_desktop.ledger.work.orders import standing_orders, taught_marks
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress, span

# What an office computer's memory holds: three months of the largest utility that we know, or years of a county.
_MOST_ROWS = 8_000_000
# Beyond this, columns that play no part in judging are left in the file.
_MOST_ROWS_IN_FULL = 500_000
_MOST_ROWS_IN_DOUBLE = 4_000_000
_BALANCE = ["supplied_kwh", "sold_kwh", "recorded_pct", "lower_limit_pct", "upper_limit_pct"]


def judge_at(store: Store, modeller: Modeller, period: str, retrain: bool, progress: Progress) -> Judged:
    orders = standing_orders(store, date.today())
    kinds = [kind for kind in store.index.kinds if up_to(store.index.layers(kind), period)]
    parts: list[Judged] = []
    notices: list[Text] = []
    for done, kind in enumerate(kinds):
        start, middle, end = ((done + share) / len(kinds) for share in (0, 0.5, 1))
        own_orders = orders[orders.kind == kind]
        marks = taught_marks(store.index.setup.rules.marks, own_orders, list(store.index.layers(kind)))
        try:
            notices += modeller.refresh(kind, marks, retrain, span(progress, start, middle))
        except UserError as error:
            # A handful of feeders must not hold up the districts.
            if kind in store.index.models or (not parts and kind == kinds[-1]):
                raise
            notices.append(Text("The {assets} were not judged. {why}", assets=TERMS[kind].assets, why=error.text))
            continue
        parts.append(_Judge(store, modeller, kind, marks).listed(period, own_orders, span(progress, middle, end)))
    return keep(store, period, parts, notices)


@dataclass(frozen=True)
class _Judge:
    """Of one kind."""

    store: Store
    modeller: Modeller
    kind: AssetKind
    marks: Marks

    def listed(self, period: str, orders: pd.DataFrame, progress: Progress) -> Judged:
        store, kind = self.store, self.kind
        held = up_to(store.index.layers(kind), period)
        before, last = ["", *held][-2:]
        cases_before = pd.DataFrame(columns=["id", "state"])
        if before:
            if (key := _history_keys(store, kind)[before]) not in store.index.states:
                cases = self._audit(held[:-1], span(progress, 0, 0.5)).cases
                with store.transaction():
                    self._keep_states(before, cases)
                progress = span(progress, 0.5, 1)
            cases_before = store.read_frame(store.index.states[key])
        audit = self._audit(held, progress)
        with store.transaction():
            audit = replace(audit, cases=numbered(store, kind, audit.cases, last))
            self._keep_states(last, audit.cases)

        notices = [warning.text for warning in audit.estimates.warnings]
        if (first := audit.dataset.table.period.iloc[0]) != held[0]:
            text = Text(
                "The {assets} were judged from {period} on. The ledger keeps the earlier periods, but they are too "
                "many to judge at once.",
                assets=TERMS[kind].assets,
                period=first,
            )
            notices.append(text)
        return Judged(
            period,
            audit.cases.assign(kind=kind.value, reason=case_reasons(audit)),
            pd.DataFrame([asdict(follow_up.change(audit, last, before, cases_before))]).assign(kind=kind.value),
            follow_up.repair_effects(audit, orders),
            follow_up.month_rates(audit, last),
            (audit,),
            tuple(notices),
        )

    def _audit(self, held: list[str], progress: Progress) -> Audit:
        store, kind, setup = self.store, self.kind, self.store.index.setup
        layers, model = store.index.layers(kind), self.modeller.model(kind)
        periods = latest_within(layers, held, _MOST_ROWS)
        estimates = self.modeller.estimates(kind, periods, span(progress, 0, 0.4))
        progress(0.4, Text("Reading the ledger"))
        is_large = sum(rows_in(layers[period]) for period in periods) > _MOST_ROWS_IN_FULL
        dataset = read_dataset(store, kind, periods, {*JUDGED_COLUMNS, *model.card.columns} if is_large else None)
        if len(dataset) > _MOST_ROWS_IN_DOUBLE:
            # Tracking works on features in single precision anyway.
            features = dataset.table.select_dtypes(float).columns.difference(_BALANCE)
            dataset = replace(dataset, table=dataset.table.astype(dict.fromkeys(features, "float32")))
        readings = read_readings(store, dataset, periods)
        dataset = replace(dataset, readings=readings, notes=read_notes(store, kind, periods[-1]))
        pa.default_memory_pool().release_unused()
        progress(0.5, Text("Judging the recorded rates"))
        # What the model knows of later periods, or of rows since undone, must play no part.
        model = replace(model, residuals=model.residuals[model.residuals.period < periods[0]])
        band_pct = setup.pass_bands_pct.get(kind, setup.rules.pass_band_pct)
        return judge(dataset, model, estimates, replace(setup.rules, marks=self.marks, pass_band_pct=band_pct))

    def _keep_states(self, period: str, cases: pd.DataFrame) -> None:
        store = self.store
        current = {key for kind in store.index.kinds for key in _history_keys(store, kind).values()}
        kept = {key: block for key, block in store.index.states.items() if key in current}
        store.update(
            states=kept | {_history_keys(store, self.kind)[period]: store.write_frame(follow_up.lasting_states(cases))}
        )


def _history_keys(store: Store, kind: AssetKind) -> dict[str, str]:
    """For each period, a digest of all the rows up to it."""
    keys, key = {}, ""
    for period, layers in store.index.layers(kind).items():
        keys[period] = key = digest_of("".join([key, *(layer.table for layer in layers)]).encode())
    return keys
