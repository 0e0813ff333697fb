"""The month's rate: against the plan and the past, and office by office."""

import pandas as pd

from lossrate_desktop.audit.groups import group_sentences
from lossrate_desktop.audit.rollups import by_month, by_office, by_period
from lossrate_desktop.fields.settings import Company
from lossrate_desktop.fields.terms import TERMS, energy_text
from lossrate_desktop.reporting.word import phrases
from lossrate_desktop.reporting.word.charts import draw_bars, draw_lines
from lossrate_desktop.reporting.word.paper import Paper
from lossrate_desktop.reporting.word.phrases import count_cells, energy_column, rate_column
from lossrate_desktop.reporting.word.standing import Standing
from lossrate_desktop.support.language import tr

_NAMED_OFFICES = 3
# As many as fit a page.
_MOST_BARS = 20
_FEWEST_POINTS = 3
# With fewer months than this, the days show more of the trend.
_FEWEST_MONTHS_OVER_DAYS = 6
_MOST_MONTHS = 24
# Late readings that move a rate by less than this change no conclusion.
_TELLING_POINTS = 0.2


def write_overview(paper: Paper, standing: Standing, company: Company) -> None:
    figures, plan_pct = standing.current.figures, company.plan_pct.get(standing.kind)
    if standing.current.has_rate:
        paper.paragraph(_balance(standing), *_comparisons(standing, plan_pct))
    paper.paragraph(_against_reasonable(figures), _timing(figures), _passing(figures), _open_cases(standing))
    if standing.current.has_rate and len(standing.stretches) > 1:
        _write_figures(paper, standing)
    _write_trend(paper, standing, plan_pct)


def _balance(standing: Standing) -> str:
    current, figures = standing.current, standing.current.figures
    when = phrases.span_text(*current.days) if current.days else current.label or tr("the period analysed")
    return tr(
        "For {when}, {assets} had a supply of {supplied}, sales of {sold} and a loss of {lost}: "
        "a recorded rate of {rate:.2f}%.",
        when=when,
        assets=phrases.assets_text(standing.kind, figures["assets"]),
        supplied=energy_text(figures["supplied_kwh"]),
        sold=energy_text(figures["sold_kwh"]),
        lost=energy_text(figures["lost_kwh"]),
        rate=figures["weighted_pct"],
    )


def _comparisons(standing: Standing, plan_pct: float | None) -> list[str]:
    rate_pct = standing.current.figures["weighted_pct"]
    gaps = [] if plan_pct is None else [_gap(rate_pct, plan_pct, tr("the plan"))]
    for earlier in filter(None, (standing.previous, standing.year_before)):
        gaps.append(_gap(rate_pct, earlier.figures["weighted_pct"], earlier.label))
    sentences = [tr("That is {gaps}.", gaps=tr("; ").join(gaps))] if gaps else []
    if standing.year_to_date:
        so_far_pct = standing.year_to_date.figures["weighted_pct"]
        if plan_pct is None:
            sentences.append(tr("The rate for the year to date is {rate:.2f}%.", rate=so_far_pct))
        else:
            gap = _gap(so_far_pct, plan_pct, tr("the plan"))
            sentences.append(tr("The rate for the year to date is {rate:.2f}%, {gap}.", rate=so_far_pct, gap=gap))
    return sentences


def _gap(rate_pct: float, other_pct: float, other: str) -> str:
    points = round(rate_pct - other_pct, 2)
    words = {"points": abs(points), "other": other, "rate": other_pct}
    if points > 0:
        return tr("{points:.2f} points above {other} ({rate:.2f}%)", **words)
    if points < 0:
        return tr("{points:.2f} points below {other} ({rate:.2f}%)", **words)
    return tr("level with {other} ({rate:.2f}%)", **words)


def _against_reasonable(figures: dict) -> str:
    if pd.isna(figures["reasonable_pct"]):
        return ""
    gap = _gap(figures["weighted_pct"], figures["reasonable_pct"], tr("the reasonable rate"))
    return tr("The recorded rate is {gap}.", gap=gap)


def _timing(figures: dict) -> str:
    if not abs(figures["settled_pct"] - figures["weighted_pct"]) >= _TELLING_POINTS:
        return ""
    return tr("With late readings put back in their own periods, it would be {rate:.2f}%.", rate=figures["settled_pct"])


def _open_cases(standing: Standing) -> str:
    count, recoverable_kwh = standing.summary.open_cases, standing.summary.open_recoverable_kwh
    if not count:
        return ""
    if recoverable_kwh >= 1:
        words = {"cases": phrases.cases_text(count), "energy": energy_text(recoverable_kwh)}
        return tr("Action is due on {cases}, from which {energy} should be recoverable.", **words)
    return tr("Action is due on {cases}.", cases=phrases.cases_text(count))


def _passing(figures: dict) -> str:
    if pd.isna(figures["pass_pct"]):
        return tr("None of the period's {rows:,} records has a computable rate.", rows=figures["rows"])
    return tr(
        "Of the period's {rows:,} records, {computable:.2f}% have a computable rate, and {passing:.2f}% of those pass.",
        rows=figures["rows"],
        computable=figures["computable_pct"],
        passing=figures["pass_pct"],
    )


def _write_figures(paper: Paper, standing: Standing) -> None:
    lines = pd.DataFrame([each.figures for each in standing.stretches])
    partial = [
        tr("{stretch} covers {days}.", stretch=each.label, days=phrases.span_text(*each.days))
        for each in standing.stretches
        if each.days
    ]
    paper.table(
        tr("Main figures for {assets}", assets=TERMS[standing.kind].assets),
        {
            tr("Period"): [each.label for each in standing.stretches],
            phrases.assets_heading(standing.kind): count_cells(lines.assets),
            **energy_column(tr("Energy supplied"), lines.supplied_kwh),
            **energy_column(tr("Energy sold"), lines.sold_kwh),
            **rate_column(tr("Recorded rate"), lines.weighted_pct),
            **rate_column(tr("Reasonable rate"), lines.reasonable_pct),
            **rate_column(tr("Pass rate"), lines.pass_pct),
        },
        *partial,
    )


def _late_points(lines: pd.DataFrame) -> pd.Series:
    return (lines.settled_pct - lines.weighted_pct).abs()


def _series(lines: pd.DataFrame, labels: pd.Series) -> pd.DataFrame:
    series = {tr("Recorded rate"): lines.weighted_pct, tr("Reasonable rate"): lines.reasonable_pct}
    return pd.DataFrame(series).set_axis(labels)


def _write_trend(paper: Paper, standing: Standing, plan_pct: float | None) -> None:
    dated = (standing.audit.rows.period != "").to_numpy()
    if not dated.any():
        return
    lines = by_month(standing.audit, dated).tail(_MOST_MONTHS)
    if len(lines) < _FEWEST_MONTHS_OVER_DAYS:
        lines = by_period(standing.audit, dated)
    if lines.weighted_pct.count() >= _FEWEST_POINTS:
        series = _series(lines, lines.period)
        if plan_pct is not None:
            series[tr("Plan rate")] = plan_pct
        if _late_points(lines).median() >= _TELLING_POINTS:
            series[tr("With late readings put back")] = lines.settled_pct.to_numpy()
        paper.figure(tr("Trend of the {asset} loss rate (%)", asset=TERMS[standing.kind].asset), draw_lines, series)


def write_ranking(paper: Paper, standing: Standing) -> None:
    lines = by_office(standing.audit, standing.current.among).dropna(subset="weighted_pct")
    lines = lines[lines.office != ""].sort_values(["weighted_pct", "office"], ignore_index=True)
    if len(lines) < 2:
        return
    is_late = _late_points(lines).max() >= _TELLING_POINTS
    paper.paragraph(*_worst_offices(lines, is_late))
    # The page has room for only one of them.
    if is_late:
        context = rate_column(tr("Late readings put back"), lines.settled_pct)
    else:
        context = energy_column(tr("Energy supplied"), lines.supplied_kwh)
    paper.paragraph(*group_sentences(standing.audit))
    before_pct = pd.Series(dtype=float)
    if standing.previous:
        before_pct = by_office(standing.audit, standing.previous.among).set_index("office").weighted_pct
    asset = TERMS[standing.kind].asset
    paper.table(
        tr("Offices by {asset} loss rate, lowest first", asset=asset),
        {
            tr("Place"): count_cells(lines.index + 1),
            tr("Office"): lines.office,
            phrases.assets_heading(standing.kind): count_cells(lines.assets),
            **rate_column(tr("Recorded rate"), lines.weighted_pct),
            tr("Change (points)"): phrases.change_cells(lines.weighted_pct - lines.office.map(before_pct)),
            **rate_column(tr("Reasonable rate"), lines.reasonable_pct),
            **context,
            tr("Open cases"): count_cells(lines.open_cases),
        },
    )
    drawn = lines.tail(_MOST_BARS)
    caption = tr("Each office's {asset} loss rate (%)", asset=asset)
    if len(drawn) < len(lines):
        caption = tr("The {count} offices with the highest {asset} loss rates (%)", count=len(drawn), asset=asset)
    paper.figure(caption, draw_bars, _series(drawn, drawn.office))


def _worst_offices(lines: pd.DataFrame, is_late: bool) -> list[str]:
    """A rural office's rate is high by nature, so those furthest above their own reasonable rates are named too."""

    def with_rates(offices: pd.DataFrame) -> str:
        return phrases.listed(
            tr("{office} ({rate:.2f}%)", office=line.office, rate=line.weighted_pct) for line in offices.itertuples()
        )

    named = _NAMED_OFFICES if len(lines) > _NAMED_OFFICES else 1
    sentences = [
        tr(
            "Of the {count} offices, the recorded rate is highest at {highest}, and lowest at {lowest}.",
            count=len(lines),
            highest=with_rates(lines.nlargest(named, "weighted_pct")),
            lowest=with_rates(lines.head(1)),
        )
    ]
    lines = lines.assign(gap_points=(lines.settled_pct if is_late else lines.weighted_pct) - lines.reasonable_pct)
    above = lines[lines.gap_points.round(2) > 0].nlargest(named, "gap_points")
    if len(above):
        offices = phrases.listed(
            tr("{office} (by {points:.2f} points)", office=line.office, points=line.gap_points)
            for line in above.itertuples()
        )
        sentences.append(
            tr("With late readings put back, it is furthest above the reasonable rate at {offices}.", offices=offices)
            if is_late
            else tr("It is furthest above the office's own reasonable rate at {offices}.", offices=offices)
        )
    if len(negative := lines[lines.weighted_pct < 0]):
        offices = phrases.listed(negative.office)
        sentences.append(tr("The negative rate at {offices} comes of errors in readings or records.", offices=offices))
    return sentences
