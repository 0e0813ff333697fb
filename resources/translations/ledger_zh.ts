<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>These files bring nothing new. The ledger is unchanged.</source>
        <translation>这些文件没有新内容，工作台账未作改动。</translation>
    </message>
    <message>
        <source>These figures were added before, and corrected since. To go back, undo the correction.</source>
        <translation>这些数据以前导入过，后来已被更正。如需恢复，请撤销那次更正。</translation>
    </message>
    <message>
        <source>Rows added for {periods}: {count:,}.</source>
        <translation>{periods} 新增 {count:,} 行。</translation>
    </message>
    <message>
        <source>Rows corrected: {count:,}.</source>
        <translation>更正 {count:,} 行。</translation>
    </message>
    <message>
        <source>Customers' readings added or corrected: {count:,}.</source>
        <translation>新增或更正用户电量 {count:,} 条。</translation>
    </message>
    <message>
        <source>Findings attached to their orders: {count:,}.</source>
        <translation>{count:,} 条核查结果已登记到工单。</translation>
    </message>
    <message>
        <source>The ledger has no import {number}.</source>
        <translation>工作台账中没有第 {number} 次导入。</translation>
    </message>
    <message>
        <source>Adding to the ledger</source>
        <translation>正在导入工作台账</translation>
    </message>
    <message>
        <source>Columns that the files lack were taken from the ledger: {count}.</source>
        <translation>文件中缺少的 {count} 列档案数据，已沿用工作台账中的记录。</translation>
    </message>
    <message>
        <source>{file}: a ledger needs each row's period. Give a column of dates, or put the month in the file's name.</source>
        <translation>{file}：工作台账需要每一行的统计期。请提供日期列，或在文件名中写明年月。</translation>
    </message>
    <message>
        <source>{file}: a ledger needs a column of ids or names, to know each asset again.</source>
        <translation>{file}：工作台账需要编号列或名称列，才能把各期数据对应起来。</translation>
    </message>
    <message>
        <source>Ids that had lost their leading zeros were matched to the ledger's: {count}.</source>
        <translation>{count} 个编号丢失了开头的 0，已与工作台账中的编号对应。</translation>
    </message>
    <message>
        <source>None of these ids is in the ledger's nearest periods. If the file is the wrong one, undo.</source>
        <translation>这些编号在工作台账的邻近各期中都不存在。如果导错了文件，请撤销。</translation>
    </message>
    <message>
        <source>The {assets} were not judged. {why}</source>
        <translation>未对{assets}进行研判。{why}</translation>
    </message>
    <message>
        <source>The {assets} were judged from {period} on. The ledger keeps the earlier periods, but they are too many to judge at once.</source>
        <translation>{assets}自 {period} 起参与研判。更早各期仍保存在工作台账中，但数据量过大，无法一并研判。</translation>
    </message>
    <message>
        <source>Reading the ledger</source>
        <translation>正在读取工作台账</translation>
    </message>
    <message>
        <source>Judging the recorded rates</source>
        <translation>正在研判线损率</translation>
    </message>
    <message>
        <source>{file} exists, and a new ledger never replaces a file.</source>
        <translation>{file} 已存在。新建工作台账不会覆盖已有文件，请换一个名称。</translation>
    </message>
    <message>
        <source>A new ledger needs a loss table. Add these files after one, or with it.</source>
        <translation>新建工作台账需要线损表。请先导入线损表，或与这些文件一起导入。</translation>
    </message>
    <message>
        <source>The ledger holds no rows. Add an export to it.</source>
        <translation>工作台账中还没有数据，请导入线损表。</translation>
    </message>
    <message>
        <source>you asked for it</source>
        <translation>您要求重新训练</translation>
    </message>
    <message>
        <source>The model for {assets} could not be trained again. {why}</source>
        <translation>{assets}模型未能重新训练。{why}</translation>
    </message>
    <message>
        <source>The model for {assets} was trained again, because {reason}.</source>
        <translation>{assets}模型已重新训练，原因：{reason}。</translation>
    </message>
    <message>
        <source>it had learnt from an import that was undone</source>
        <translation>原模型用到了已撤销的导入数据</translation>
    </message>
    <message>
        <source>the settings have changed</source>
        <translation>训练设置已更改</translation>
    </message>
    <message>
        <source>the ledger has doubled since it last learnt</source>
        <translation>数据量已比上次训练时翻了一番</translation>
    </message>
    <message>
        <source>it no longer fitted the latest period</source>
        <translation>原模型已不适合最近一期的数据</translation>
    </message>
    <message>
        <source>{file} does not exist.</source>
        <translation>{file} 不存在。</translation>
    </message>
    <message>
        <source>{file} was saved by a newer release. Upgrade Lossrate Desktop to open it.</source>
        <translation>{file} 由更新的版本保存。请升级 Lossrate Desktop 后再打开。</translation>
    </message>
    <message>
        <source>{file} is in use by another window or command. Close that one first.</source>
        <translation>{file} 正被另一个窗口或命令使用，请先将其关闭。</translation>
    </message>
    <message>
        <source>{file} or its folder is read-only. Copy the ledger to a folder of your own.</source>
        <translation>{file} 或其所在文件夹为只读。请把工作台账复制到您自己的文件夹。</translation>
    </message>
    <message>
        <source>Cannot write {file}: the disk is full or out of reach. The ledger is as it was before this step.</source>
        <translation>无法写入 {file}：磁盘已满或无法访问。工作台账保持本次操作之前的状态。</translation>
    </message>
    <message>
        <source>{file} is damaged or is not a ledger. It was left as it is. Use a backup copy.</source>
        <translation>{file} 已损坏或不是工作台账。该文件未作改动，请使用备份。</translation>
    </message>
    <message>
        <source>{file} has figures {other}, and the ledger {step}, so energy would count twice. Keep a ledger for each.</source>
        <translation>{file} {other}统计，而工作台账{step}统计，合在一起会重复计算电量。请分别建立工作台账。</translation>
    </message>
    <message>
        <source>by year</source>
        <translation>按年</translation>
    </message>
    <message>
        <source>by quarter</source>
        <translation>按季</translation>
    </message>
    <message>
        <source>by month</source>
        <translation>按月</translation>
    </message>
    <message>
        <source>by day</source>
        <translation>按日</translation>
    </message>
    <message>
        <source>Ids that another office has in the ledger were kept apart from those: {count}.</source>
        <translation>{count} 个编号在工作台账中属于其他供电所，已作为不同设备分开保存。</translation>
    </message>
    <message>
        <source>{file} is too large to copy while it is open. Close it and copy it.</source>
        <translation>{file} 太大，无法在打开时备份。请关闭后直接复制该文件。</translation>
    </message>
    <message>
        <source>They are results that this program wrote, and no finding is filled in.</source>
        <translation>它们是本程序导出的结果，且未填写任何核查结果。</translation>
    </message>
</context>
</TS>
