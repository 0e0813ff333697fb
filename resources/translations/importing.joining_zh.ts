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
        <translation type="unfinished" />
    </message>
    <message>
        <source>Set aside: another row has the same id.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>too few of the asset's periods are sound</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Set aside: this table sums up the others.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Set aside: this table has only rates, and no header names its assets.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Set aside: this table cannot be matched to the others, since only one of them names its assets.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This stands for the {count} columns up to {last}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Not used: these curves are neither power nor phase currents.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>These rows were rolled up to figures for each asset.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Set aside: the row names no asset.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>These ids are used by more than one asset, and each was kept apart.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The name was used as the id.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>There is no id, so the row's number was used.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Some files or sheets have the same ids and periods, with other figures. What are they?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The same assets, exported again</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Different assets that share their ids</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Set aside: {other} has the same assets and periods, and counts instead. Rows: {count}; with other figures there: {changed}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Set aside: another table covers the same assets and time, in periods of another length.</source>
        <translation type="unfinished" />
    </message>
</context>
</TS>
