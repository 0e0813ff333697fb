"""Files to a Dataset: `load` parses them once, and `interpret` applies the user's choices."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from lossrate_desktop.fields.choices import FEATURE, IGNORED, ColumnMatch, ImportChoices
from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.fields.vocabulary import FIELDS, AssetKind, Quantity
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress, silent

_HEADERS = {
    "id": "馈线编号 台区编号",
    "office": "供电所",
    "period": "月份 数据日期",
    "length_km": "线路总长度(km) mv_length_km",
    "line_commissioned": "线路投运时间",
    "transformer_commissioned": "配变投运时间",
    "capacity_kva": "配变额定容量(kVA) 配变容量(kVA)",
    "theoretical_pct": "理论线损率(%) theoretical_loss_pct",
    "supplied_kwh": "供电量(kWh) supplied_mwh",
    "sold_kwh": "售电量(kWh)",
    "lost_kwh": "loss_mwh",
    "generation_kwh": "dg_kwh",
    "recorded_pct": "统计线损率(%) loss_rate_pct",
    "area_type": "城农网标识",
    "network_type": "网络类型",
    "transformer_age_years": "运行年限 transformer_age_y",
    "customers": "用户总数",
    "radius_m": "供电半径(m)",
    "pv_share_pct": "上网电量占比(%)",
    "single_phase_share_pct": "单相用户电量占比(%)",
    "power_factor": "功率因数",
    "peak_load_rate_pct": "峰荷负载率(%)",
    "shape_factor": "负荷形状系数",
    "imbalance_pct": "三相不平衡度(%)",
    "voltage_drop_pct": "首末端压降(%)",
    "temperature_c": "日均气温(℃)",
}
_ROLES = {header: key for key, headers in _HEADERS.items() for header in headers.split()} | {key: key for key in FIELDS}


@dataclass(frozen=True)
class Sources:
    paths: tuple[Path, ...]
    cells: pd.DataFrame


def load(paths: Sequence[Path], progress: Progress = silent) -> Sources:
    progress(0.0, Text("Reading the files"))
    frames = []
    for path in paths:
        try:
            is_workbook = path.suffix == ".xlsx"
            frames.append(
                pd.read_excel(path, dtype=str, engine="calamine") if is_workbook else pd.read_csv(path, dtype=str)
            )
        except (OSError, ValueError) as error:
            raise UserError(Text("Cannot read {file}: {reason}.", file=path, reason=error)) from error
    return Sources(tuple(paths), pd.concat(frames, ignore_index=True))


def describe(sources: Sources, choices: ImportChoices) -> tuple[tuple[ColumnMatch, ...], pd.DataFrame]:
    roles = {header: _ROLES.get(header, FEATURE) for header in sources.cells}
    roles = {
        header: IGNORED if role in set(choices.roles.values()) - {FEATURE} else role for header, role in roles.items()
    }
    matches = tuple(ColumnMatch(header, role) for header, role in (roles | dict(choices.roles)).items())
    return matches, sources.cells.head(20).fillna("")


def interpret(sources: Sources, choices: ImportChoices) -> Dataset:
    matches, _ = describe(sources, choices)
    table, original, features = pd.DataFrame(index=sources.cells.index), sources.cells.copy(), []
    for match in matches:
        cells, field = sources.cells[match.header], FIELDS.get(match.role)
        key = field.key if field else match.header
        numbers = pd.to_numeric(cells, errors="coerce").astype(float)
        if field and field.quantity is Quantity.DATE:
            table[key] = pd.to_datetime(cells, errors="coerce")
        elif (field and field.quantity in (Quantity.TEXT, Quantity.PERIOD)) or not (field or numbers.notna().any()):
            table[key] = cells
        else:
            original[match.header] = numbers
            table[key] = numbers * (1000 if field and match.header.endswith("_mwh") else 1)
        if match.role == FEATURE or (field and field.is_feature):
            features.append(key)
    if "recorded_pct" not in table:
        raise UserError(Text("No loss rate was found."))
    if "lost_kwh" in table and "sold_kwh" not in table:
        table["sold_kwh"] = table.supplied_kwh - table.lost_kwh
    table["id"] = table.get("id", table.index.astype(str))
    table["period"] = table.get("period", "")
    kind = AssetKind.DISTRICT if "台区编号" in original else AssetKind.FEEDER
    return Dataset(table, original, tuple(features), np.zeros(len(table), bool), kind, matches, (), sources.paths)
