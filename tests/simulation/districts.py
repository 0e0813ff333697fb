"""Transformer districts by day, built up from their customers."""

import numpy as np
import pandas as pd
from scipy import sparse

from lossrate_desktop.fields.readings import ACCOUNT_KEY, Flow, Readings
from tests.simulation.district_faults import DETAILS, Network
from tests.simulation.homes import daily_use_kwh, own_use_kwh, sunshine_kwh_per_kw
from tests.simulation.utility import Truth, Utility, long_table, random_ids, read_registers

OFFICES = ("城东", "城西", "城南", "城北", "河口", "山前", "湖滨", "新桥", "高新", "临港")
_CAPACITIES_KVA = np.array([50, 100, 160, 200, 315, 400, 630, 800, 1250, 2500])
_METER_OWN_USE_KWH = 0.03


def simulate_districts(
    districts=200,
    days=120,
    seed=0,
    *,
    customers=70,
    start="2025-01-01",
    fault_share=0.2,
    details=tuple(DETAILS),
    missed_share=0.001,
    outage_share=0.005,
    outage_days=1.3,
    pv_share=0.15,
    normal_rate_pct=3.0,
):
    """A Utility with about districts x customers x days readings.

    `missed_share` is the chance that one reading fails. `outage_share` is the chance that a district's collector fails
    on a day, for `outage_days` on average. `pv_share` is the share of districts that have PV.
    """
    random = np.random.default_rng(seed)
    when = pd.date_range(start, periods=days)
    shape = (districts, days)
    truth = Truth(random_ids(random, districts), when.strftime("%Y-%m-%d").to_numpy(dtype=str))
    office = random.integers(0, max(districts // 50, 2), districts)
    is_rural = random.random(districts) < 0.6
    counts = (customers * random.lognormal(-0.15, 0.55, districts)).clip(6, 4 * customers).astype(int)
    district = np.repeat(np.arange(districts), counts)

    drawn_kwh = daily_use_kwh(random, when, is_rural[district])
    sunshine = sunshine_kwh_per_kw(random, when)
    roofs_with_pv = (random.random(districts) < pv_share) * random.uniform(0.02, 0.06 + 0.25 * pv_share, districts)
    owners = np.flatnonzero(random.random(len(district)) < roofs_with_pv[district])
    generated_kwh = random.uniform(3, 15, (len(owners), 1)) * sunshine * random.lognormal(0, 0.06, (len(owners), days))
    exported_kwh = generated_kwh - own_use_kwh(drawn_kwh[owners], generated_kwh)
    drawn_kwh[owners] -= generated_kwh - exported_kwh

    metered_kwh = drawn_kwh * random.normal(1, 0.003, (len(district), 1)).astype(np.float32)
    names = random.permutation(random_ids(random, len(district)))
    network = Network(
        random, when, truth, office, district, names, drawn_kwh, metered_kwh, sunshine, np.zeros(shape), np.ones(shape)
    )
    sound_kwh = _totals(drawn_kwh, district, districts)
    network.add_faults(fault_share, list(details))

    load_kwh = _totals(drawn_kwh, district, districts) + network.unmetered_kwh
    pv_kwh = _totals(exported_kwh, district[owners], districts)
    features, lost_kwh = _lines(random, counts, is_rural, sound_kwh, pv_kwh, normal_rate_pct)
    # What PV sends while nobody nearby needs it goes back through the head meter.
    reverse_kwh = pv_kwh - own_use_kwh(np.maximum(load_kwh, 0), pv_kwh)
    weather = random.lognormal(0, 0.05, shape)
    head_kwh = np.maximum(load_kwh + lost_kwh(load_kwh) * weather + reverse_kwh - pv_kwh, 0)
    for faulty, detail, span in network.head_faults:
        truth.add(faulty, "ct_ratio", detail, span, (head_kwh * (network.head_share - 1))[faulty, span].sum())
    head_read_kwh = _head_readings(random, head_kwh * network.head_share, missed_share)

    missed = _missed(random, district, drawn_kwh, missed_share, outage_share, outage_days)
    missed[owners] &= ~missed[owners].all(axis=1, keepdims=True)  # A roof with PV keeps its meter alive.
    filed, customer, on_books, use_kwh = _books(network, read_registers(metered_kwh, missed))
    export_read_kwh = read_registers(exported_kwh, missed[owners])
    supplied = (head_read_kwh + _totals(export_read_kwh, district[owners], districts)).round(2)
    sold = (_totals(use_kwh, filed, districts) + reverse_kwh * network.head_share).round(2)
    listed, unread = _totals(on_books, filed, districts), _totals(on_books & np.isnan(use_kwh), filed, districts)

    truth.fault[np.isnan(supplied)] = "missing"
    truth.label(_after(np.isnan(supplied)), "reading_date")
    # A meter that is never read, in an empty home, moves no energy.
    late = _totals((missed | _after(missed)) & ~missed.all(axis=1, keepdims=True), district, districts) > 0
    truth.label(late, "collection_gap")

    export = {
        "台区编号": truth.ids[:, None],
        "供电所": office_names(office)[:, None],
        "数据日期": truth.periods,
        "供电量(kWh)": supplied,
        "售电量(kWh)": sold,
        "线损率(%)": (100 * (1 - sold / np.where(supplied > 0, supplied, np.nan))).round(2),
        "用户总数": listed.astype(int),
        "采集成功率": (100 * (1 - unread / listed)).round(2),
    }
    accounts = pd.DataFrame(
        {
            "id": truth.ids[np.r_[filed, district[owners]]],
            "customer": names[np.r_[customer, owners]],
            "flow": np.repeat([str(Flow.USE), str(Flow.EXPORT)], [len(filed), len(owners)]),
            "name": "",
        }
    )
    accounts = accounts[np.r_[on_books.any(axis=1), np.ones(len(owners), bool)]].sort_values(ACCOUNT_KEY)
    energy_kwh = np.concatenate([use_kwh, export_read_kwh])[accounts.index]
    reasonable_pct = 100 * lost_kwh(sound_kwh) / (sound_kwh + lost_kwh(sound_kwh) + reverse_kwh)
    return Utility(
        long_table(shape, export | features),
        truth.rows(reasonable_pct),
        truth.cases(head_kwh + pv_kwh),
        Readings(accounts.reset_index(drop=True), tuple(truth.periods.tolist()), energy_kwh),
    )


def office_names(office):
    laps = np.where(office < len(OFFICES), "", (office // len(OFFICES) + 1).astype(str))
    return np.char.add(np.char.add(np.array(OFFICES)[office % len(OFFICES)], laps), "供电所")


def _totals(values, district, districts):
    members = sparse.csr_array(
        (np.ones(len(district), np.float32), (district, np.arange(len(district)))), (districts, len(district))
    )
    return (members @ np.nan_to_num(values).astype(np.float32)).astype(float)


def _after(rows):
    return np.pad(rows, ((0, 0), (1, 0)))[:, :-1]


def _lines(random, counts, is_rural, load_kwh, pv_kwh, normal_rate_pct):
    """The columns that describe each district, and its technical loss as a function of its load."""
    districts, shape = len(counts), load_kwh.shape
    column = (districts, 1)
    usual_kwh = load_kwh.mean(axis=1, keepdims=True)
    wanted_kva = usual_kwh / 24 / random.uniform(0.08, 0.3, column)
    capacity_kva = _CAPACITIES_KVA[np.searchsorted(_CAPACITIES_KVA[:-1], wanted_kva)]
    radius_m = random.lognormal(np.where(is_rural, 6.1, 5.4)[:, None], 0.4).round(-1)
    power_factor = (random.uniform(0.86, 0.98, column) + random.normal(0, 0.006, shape)).clip(0, 1)
    imbalance = (random.beta(3, 6, column) * random.lognormal(0, 0.12, shape)).clip(0, 1)
    # The conductors and where the load hangs on them are in no column.
    unseen = random.lognormal(0, 0.18, column)
    copper = unseen * radius_m**0.7 * (1 + 2 * imbalance**2) / power_factor**2 / (capacity_kva * usual_kwh) ** 0.5
    copper *= min(normal_rate_pct, 9) * 0.008 / np.median(copper * usual_kwh)
    # No network burns 30%: the rest is small-scale theft and old meters, spread over everybody.
    diffuse = max(normal_rate_pct - 9, 0) / (100 - normal_rate_pct) * random.lognormal(0, 0.12, column)

    def lost_kwh(load_kwh):
        flow_squared = (0.6 * load_kwh) ** 2 / 0.6 + (0.4 * load_kwh - pv_kwh) ** 2 / 0.4
        return _METER_OWN_USE_KWH * counts[:, None] + copper * flow_squared + diffuse * load_kwh

    is_monitored = random.random(column) < 0.7
    features = {
        "台区容量": capacity_kva,
        "供电半径": np.where(random.random(column) < 0.9, radius_m, np.nan),
        "功率因数": np.where(is_monitored, power_factor.round(3), np.nan),
        "三相不平衡度": np.where(is_monitored, (100 * imbalance).round(1), np.nan),
        "上网电量占比(%)": (100 * pv_kwh / np.maximum(load_kwh + pv_kwh, 1)).round(1),
    }
    return features, lost_kwh


def _head_readings(random, head_kwh, missed_share):
    """The head meter has its class error, a clock of its own, and a last digit that its multiplier makes coarse."""
    column = (len(head_kwh), 1)
    counted_kwh = head_kwh * random.normal(1, 0.0035, column).clip(0.99, 1.01)
    offset_days = random.normal(0, np.where(random.random(column) < 0.15, 40, 3)) / (24 * 60)
    near_midnight_kwh = 0.7 * offset_days * counted_kwh * random.lognormal(0, 0.15, head_kwh.shape)
    counted_kwh[:, 1:] += np.diff(near_midnight_kwh)
    multiplier = 20 * np.ceil(head_kwh.mean(axis=1, keepdims=True) / 300 + 0.01)
    step_kwh = multiplier * np.where(random.random(column) < 0.12, 0.1, 0.01)
    missed = random.random(head_kwh.shape) < 4 * missed_share
    return read_registers(np.maximum(counted_kwh, 0), missed, step_kwh).astype(float)


def _missed(random, district, drawn_kwh, missed_share, outage_share, outage_days):
    """Single failures, outages of a collector, and meters with a poor signal or no power."""
    count, days = drawn_kwh.shape
    districts = district[-1] + 1
    chance = missed_share * random.lognormal(-0.5, 1, districts)[district]
    has_poor_signal = (random.random(districts) < 0.06)[district] & (random.random(count) < 0.03)
    missed = random.random((count, days), np.float32) < np.where(has_poor_signal, 0.7, chance)[:, None]
    missed[~drawn_kwh.any(axis=1) & (random.random(count) < 0.3)] = True
    bounds = np.searchsorted(district, np.arange(districts + 1))
    for down, day in zip(*np.nonzero(random.random((districts, days)) < outage_share), strict=True):
        members = np.arange(bounds[down], bounds[down + 1])
        cut_off = members[random.random(len(members)) < random.uniform(0.1, 1.2)]
        missed[cut_off, day : day + random.geometric(1 / outage_days)] = True
    return missed


def _books(network, read_kwh):
    """Each account's district, customer, days on the books and readings. A misfiled customer has two accounts."""
    moved = np.array([customer for customer, _, _ in network.misfiled], int)
    filed = np.r_[network.district, np.array([other for _, _, other in network.misfiled], int)]
    customer = np.r_[np.arange(len(read_kwh)), moved]
    on_books = np.ones((len(customer), read_kwh.shape[1]), bool)
    for account, (misfiled, span, _) in enumerate(network.misfiled, len(read_kwh)):
        on_books[misfiled, span] = False
        on_books[account] = ~on_books[misfiled]
    return filed, customer, on_books, np.where(on_books, read_kwh[customer], np.nan)
