<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>Each asset's sound periods, of {periods} in all, were averaged. Assets with too few to learn from: {count}.</source>
        <translation>已对每条线路或台区的可信统计期取平均（共 {periods} 期）。可信期数太少、不参与学习的有 {count} 个。</translation>
    </message>
    <message>
        <source>Set aside: this table does not name the same assets as the main one.</source>
        <translation>未读取：此表与主表的线路或台区对不上。</translation>
    </message>
    <message>
        <source>None of the ids in {file} is in {other}. Check that the files belong together, and which column is the id.</source>
        <translation>{file} 中的编号在 {other} 中一个也找不到。请检查文件是否配套，以及哪一列是编号。</translation>
    </message>
    <message>
        <source>Not used: its energies are for longer periods than the main table's.</source>
        <translation>未使用：其电量的统计期比主表的长。</translation>
    </message>
    <message>
        <source>Set aside: an earlier row has the same id.</source>
        <translation>未读取：前面已有相同编号的行。</translation>
    </message>
    <message>
        <source>Not found in {other}: {ids} ({count} in all).</source>
        <translation>在 {other} 中未找到：{ids}（共 {count} 个）。</translation>
    </message>
    <message>
        <source>The rows of one asset were taken as its segments, and added up.</source>
        <translation>同一线路或台区的多行按分段处理，已合计。</translation>
    </message>
    <message>
        <source>Set aside: another row has the same id.</source>
        <translation>未读取：与另一行编号相同。</translation>
    </message>
    <message>
        <source>too few of the asset's periods are sound</source>
        <translation>正常的统计期太少</translation>
    </message>
    <message>
        <source>Set aside: this table sums up the others.</source>
        <translation>未读取：此表是其他表的汇总。</translation>
    </message>
    <message>
        <source>Set aside: this table has only rates, and no header names its assets.</source>
        <translation>未读取：此表只有线损率，且没有编号或名称表头。</translation>
    </message>
    <message>
        <source>Set aside: this table cannot be matched to the others, since only one of them names its assets.</source>
        <translation>未读取：此表与其他表只有一方带编号或名称，无法对应。</translation>
    </message>
    <message>
        <source>This stands for the {count} columns up to {last}.</source>
        <translation>此列代表直到 {last} 的 {count} 列。</translation>
    </message>
    <message>
        <source>Not used: these curves are neither power nor phase currents.</source>
        <translation>未使用：这些曲线既不是功率，也不是相电流。</translation>
    </message>
    <message>
        <source>These rows were rolled up to figures for each asset.</source>
        <translation>这些行已按线路或台区汇总为指标。</translation>
    </message>
    <message>
        <source>Set aside: the row names no asset.</source>
        <translation>未读取：该行没有线路或台区编号。</translation>
    </message>
    <message>
        <source>These ids are used by more than one asset, and each was kept apart.</source>
        <translation>这些编号被多个线路或台区共用，已分别处理。</translation>
    </message>
    <message>
        <source>The name was used as the id.</source>
        <translation>已用名称作为编号。</translation>
    </message>
    <message>
        <source>There is no id, so the row's number was used.</source>
        <translation>没有编号，已用行号代替。</translation>
    </message>
    <message>
        <source>Some files or sheets have the same ids and periods, with other figures. What are they?</source>
        <translation>有几个文件或工作表的编号和统计期相同，数值却不同。它们是什么关系？</translation>
    </message>
    <message>
        <source>The same assets, exported again</source>
        <translation>同一批线路或台区的再次导出</translation>
    </message>
    <message>
        <source>Different assets that share their ids</source>
        <translation>编号相同的不同线路或台区</translation>
    </message>
    <message>
        <source>Set aside: {other} has the same assets and periods, and counts instead. Rows: {count}; with other figures there: {changed}.</source>
        <translation>未读取：编号和统计期与 {other} 相同，以该表为准。共 {count} 行，其中 {changed} 行数值不同。</translation>
    </message>
    <message>
        <source>Set aside: another table covers the same assets and time, in periods of another length.</source>
        <translation>未读取：另一张表按其他统计周期覆盖了相同的编号和时段。</translation>
    </message>
    <message>
        <source>Set aside: another row of this table has the same id and period, and its figures count instead.</source>
        <translation>未读取：本表另有一行编号和统计期相同，以该行的数据为准。</translation>
    </message>
</context>
</TS>
