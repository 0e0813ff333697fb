"""What a workbook holds of one kind of asset: everything, or one station's share."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from lossrate_desktop.audit.cases.wording import case_reasons
from lossrate_desktop.audit.customers.wording import suspect_sentences
from lossrate_desktop.audit.findings import Audit
from lossrate_desktop.audit.targets import targets
from lossrate_desktop.fields.terms import TERMS
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.ledger.views import Change, View
from lossrate_desktop.reporting.columns import KIND_LABELS
from lossrate_desktop.reporting.contents import Contents
from lossrate_desktop.support.language import tr


@dataclass(frozen=True)
class Scope:
    # A station's has only its own assets and customers, with its cases ranked afresh.
    audit: Audit
    # Timelines come from the audit of all stations, in which the cases have `whole_ranks`.
    whole: Audit
    whole_ranks: np.ndarray
    # Next month's, which also come from that audit.
    targets: pd.DataFrame
    contents: Contents
    # None for the whole company, and "" for the assets that have no office.
    office: str | None = None

    @property
    def kind(self) -> AssetKind:
        return self.audit.dataset.kind

    @property
    def view(self) -> View | None:
        return self.contents.view

    @cached_property
    def reasons(self) -> pd.Series:
        """Each case's, by its rank."""
        return case_reasons(self.audit).set_axis(self.audit.cases["rank"])

    @cached_property
    def suspects(self) -> pd.DataFrame:
        """In the cases' order, each with its sentence as its `reason`."""
        sentences = suspect_sentences(replace(self.audit, tracks=self.whole.tracks))
        return self.audit.suspects.assign(reason=sentences).sort_values("rank", kind="stable", ignore_index=True)

    @cached_property
    def orders(self) -> pd.DataFrame:
        """The ledger's, where there is one."""
        return self.own(self.view.orders) if self.view else pd.DataFrame(columns=["state"])

    @property
    def open_orders(self) -> pd.DataFrame:
        orders = self.orders
        return orders[orders["state"] != "closed"]

    @property
    def change(self) -> Change | None:
        """From the period before, where a ledger has one. It is the whole company's."""
        change = self.view.changes.get(self.kind) if self.view and self.office is None else None
        return change if change and change.period_before else None

    def own(self, lines: pd.DataFrame) -> pd.DataFrame:
        """Those of a ledger's lines that belong here."""
        lines = lines[lines["kind"] == self.kind.value]
        return lines if self.office is None else lines[lines["id"].isin(self.audit.rows["id"].unique())]

    def sheet_name(self, name: object) -> str:
        if len(self.contents.audits) == 1:
            return str(name)
        return tr("{sheet} ({kind})", sheet=name, kind=KIND_LABELS[self.kind])

    def title(self, subject: object) -> str:
        """As in "East · Feeders · Visits"."""
        owner = self.contents.company.name if self.office is None else office_name(self.office)
        return " · ".join(filter(None, (owner, str(KIND_LABELS[self.kind]), str(subject))))

    @cached_property
    def _periods(self) -> list[str]:
        return sorted(filter(None, self.audit.rows["period"].unique()))

    @property
    def periods(self) -> str:
        """The first and the last, or "" where the table has none."""
        return period_span(self._periods[0], self._periods[-1]) if self._periods else ""

    @property
    def has_history(self) -> bool:
        return len(self._periods) > 1


def period_span(first: str, last: str) -> str:
    return first if first == last else tr("{first} to {last}", first=first, last=last)


def office_name(office: str) -> str:
    return office or tr("No office given")


def company_scopes(contents: Contents) -> list[Scope]:
    return [
        Scope(audit, audit, audit.cases["rank"].to_numpy(), targets(audit, contents.target_rules), contents)
        for audit in contents.audits
    ]


def station_scopes(contents: Contents) -> Iterator[list[Scope]]:
    """For each office by name, a Scope for each kind that it has."""
    by_kind = [(scope, _rows_by_office(scope.audit)) for scope in company_scopes(contents)]
    for office in sorted({office for _, rows in by_kind for office in rows}):
        yield [_station(scope, rows[office], office) for scope, rows in by_kind if office in rows]


def _rows_by_office(audit: Audit) -> dict[str, np.ndarray]:
    """An asset goes, with all its rows, to the office that it was last in, which now answers for it."""
    table = audit.dataset.table.reindex(columns=["id", "period", "office"])
    latest = table.dropna(subset="office").sort_values(["period", "office"]).drop_duplicates("id", keep="last")
    offices = table["id"].map(latest.set_index("id")["office"]).astype("str").fillna("")
    return offices.groupby(offices).indices


def _station(company: Scope, positions: np.ndarray, office: str) -> Scope:
    whole = company.audit

    def some(frame: pd.DataFrame) -> pd.DataFrame:
        return frame.take(positions).reset_index(drop=True)

    rows, places = some(whole.rows), whole.dataset.positions
    dataset = replace(whole.dataset.take(positions), positions=None if places is None else places[positions])
    ids = rows["id"].unique()

    def if_own(assets: pd.Series) -> pd.Series:
        return assets.astype("str").where(assets.isin(ids), "")

    cases = whole.cases[whole.cases["id"].isin(ids)].reset_index(drop=True)
    whole_ranks = cases["rank"].to_numpy()
    new_ranks = np.zeros(len(whole.cases) + 1, int)
    new_ranks[whole_ranks] = cases.index + 1

    suspects = whole.suspects[whole.suspects["rank"].isin(whole_ranks) & whole.suspects["filed_under"].isin(ids)]
    suspects = suspects.assign(rank=new_ranks[suspects["rank"].to_numpy(int)], fed_by=if_own(suspects["fed_by"]))
    elsewhere = tr("a {asset} of another office", asset=TERMS[dataset.kind].asset)
    cases = cases.assign(
        rank=cases.index + 1,
        partner=if_own(cases["partner"]),
        partner_name=cases["partner_name"].mask(if_own(cases["partner"]) != cases["partner"], elsewhere),
        suspects=suspects.groupby("rank")["customer"].agg(";".join).reindex(cases.index + 1, fill_value="").to_numpy(),
    )
    groups = whole.group_findings
    is_own_group = [dataset.table[column].eq(name).any() for column, name in groups[["column", "name"]].to_numpy()]
    estimates = whole.estimates
    audit = replace(
        whole,
        dataset=dataset,
        estimates=replace(
            estimates, rows=some(estimates.rows).assign(similar=""), by_model_pct=some(estimates.by_model_pct)
        ),
        rows=rows.assign(case=new_ranks[rows["case"]], partner=if_own(rows["partner"])),
        cases=cases,
        suspects=suspects,
        # They point into the whole's rows.
        tracks=(),
        group_findings=groups[np.array(is_own_group, bool)],
    )
    return Scope(audit, whole, whole_ranks, company.targets[company.targets["id"].isin(ids)], company.contents, office)
