"""The monthly report's parts, in order."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from lossrate_desktop.fields.terms import TERMS
from lossrate_desktop.reporting.contents import Contents
from lossrate_desktop.reporting.word import cases, phrases, rates, work
from lossrate_desktop.reporting.word.paper import Paper
from lossrate_desktop.reporting.word.standing import Standing, standing_of
from lossrate_desktop.support.language import Text, tr
from lossrate_desktop.support.progress import Progress, silent

_WRITING = Text("Writing the monthly report")


def write_report(contents: Contents, path: Path, progress: Progress = silent) -> None:
    progress(0, _WRITING)
    standings = [standing_of(audit) for audit in contents.audits]
    company, view = contents.company, contents.view
    paper = Paper(_title(standings), company)

    def part(done: float, heading: str, *writers: Callable[[Paper, Standing], None]) -> None:
        """Feeders and districts each get a section, since their figures are never summed."""
        progress(done, _WRITING)
        paper.heading(heading)
        for standing in standings:
            if len(standings) > 1:
                paper.subheading(phrases.assets_heading(standing.kind))
            for write in writers:
                write(paper, standing)

    part(0.3, tr("The rate overall"), partial(rates.write_overview, company=company))
    part(0.5, tr("The offices ranked"), rates.write_ranking)
    part(0.6, tr("Cases found"), cases.write_case_counts)
    part(0.7, tr("The largest cases"), cases.write_largest_cases)
    targets = [partial(work.write_next_targets, rules=contents.target_rules)]
    if view:
        paper.heading(tr("Work orders and energy recovered"))
        work.write_orders(paper, view)
        targets.insert(0, partial(work.write_targets_met, view=view))
    part(0.8, tr("Target rates"), *targets)
    part(0.9, tr("Next steps"), cases.write_next_steps)
    paper.heading(tr("Notes on the data"))
    _write_notes(paper, standings)
    paper.sign(date.today())
    paper.save(path)


def _title(standings: list[Standing]) -> str:
    month = max(standing.month for standing in standings)
    if len(standings) > 1:
        title = tr("Report on line losses")
    else:
        title = tr("{asset} line-loss report", asset=str(TERMS[standings[0].kind].asset).capitalize())
    return tr("{title}, {when}", title=title, when=phrases.period_text(month)) if month else title


def _write_notes(paper: Paper, standings: list[Standing]) -> None:
    for standing in standings:
        paper.paragraph(*_left_out(standing))
    for warning in dict.fromkeys(str(note) for each in standings for note in each.audit.dataset.warnings):
        paper.paragraph(warning)
    paper.paragraph(
        tr(
            "Recorded figures are unchanged, and a group's rate comes from its summed energies. Reasonable rates are "
            "worked out from loss physics, similar assets and each one's own history. Causes and recoverable energy "
            "are suspicions until a crew confirms them. Differences are taken before rounding. The workbook lists "
            "every row, and whatever was set aside on import."
        )
    )


def _left_out(standing: Standing) -> list[str]:
    figures, assets = standing.current.figures, TERMS[standing.kind].assets
    if not standing.current.has_rate:
        return [tr("The period's records of {assets} lack the energies for an overall rate.", assets=assets)]
    words = {"rows": figures["rows"], "assets": assets, "excluded": figures["excluded_rows"]}
    if not figures["excluded_rows"]:
        sentences = [tr("All the period's {rows:,} records of {assets} count towards the rate.", **words)]
    else:
        sentences = [
            tr(
                "The rate leaves out {excluded:,} of the period's {rows:,} records of {assets}, which lack an energy "
                "or repeat another. With the missing energies filled in, it would be {rate:.2f}%.",
                rate=figures["filled_pct"],
                **words,
            )
        ]
    if standing.month and (undated := (standing.audit.rows.period == "").sum()):
        sentences.append(tr("Also left out for lack of a period: {count:,}.", count=undated))
    return sentences
