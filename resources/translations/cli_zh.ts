<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>The pass band's lower limit is above its upper limit.</source>
        <translation>合格区间的下限高于上限。</translation>
    </message>
    <message>
        <source>Judging the recorded rates</source>
        <translation>正在研判线损率</translation>
    </message>
    <message>
        <source>{file}: {normal} normal, {high} too high, {low} too low, {missing} missing.</source>
        <translation>{file}：正常 {normal} 条，偏高 {high} 条，偏低 {low} 条，缺失 {missing} 条。</translation>
    </message>
    <message>
        <source>{method} was skipped. {reason}</source>
        <translation>未运行“{method}”。{reason}</translation>
    </message>
    <message>
        <source>The ledger has no period {period}.</source>
        <translation>工作台账中没有统计期 {period}。</translation>
    </message>
    <message>
        <source>{folder} is not a folder.</source>
        <translation>{folder} 不是文件夹。</translation>
    </message>
    <message>
        <source>Give at least one file, or a ledger that exists.</source>
        <translation>请至少指定一个文件，或一个已有的工作台账。</translation>
    </message>
    <message>
        <source>--period and --retrain need --ledger.</source>
        <translation>--period 和 --retrain 须与 --ledger 一起使用。</translation>
    </message>
    <message>
        <source>A ledger keeps each period, so --average-periods cannot go with it.</source>
        <translation>工作台账逐期保存数据，不能与 --average-periods 一起使用。</translation>
    </message>
    <message>
        <source>{file} is the ledger. Give it only after --ledger.</source>
        <translation>{file} 是工作台账，只应写在 --ledger 之后。</translation>
    </message>
    <message>
        <source>The crews' findings were not used. To keep them, add them to a ledger with --ledger.</source>
        <translation>核查结果未被使用。如需保存，请用 --ledger 将其加入工作台账。</translation>
    </message>
    <message>
        <source>Further figures that changed: {count:,}.</source>
        <translation>另有 {count:,} 处数据发生变化。</translation>
    </message>
    <message>
        <source>{file} holds no loss table. Give one too, or add it to a ledger with --ledger.</source>
        <translation>{file} 中没有线损表。请同时提供线损表，或用 --ledger 将其加入工作台账。</translation>
    </message>
    <message>
        <source>{question} Assumed: {answer}. To say otherwise: --answer {others}</source>
        <translation>{question} 暂按“{answer}”处理。如不符，请加上 --answer {others}</translation>
    </message>
    <message>
        <source>The methods are compared on the {assets}, which have more rows.</source>
        <translation>各方法在行数较多的{assets}数据上进行比较。</translation>
    </message>
    <message>
        <source>Import {number} was undone.</source>
        <translation>已撤销第 {number} 次导入。</translation>
    </message>
    <message>
        <source>There is no case {number} at {period}.</source>
        <translation>{period} 没有第 {number} 号异常事件。</translation>
    </message>
    <message>
        <source>Cases that already have an open order, and were not sent again: {count}.</source>
        <translation>{count} 个异常事件已有未办结的工单，未重复派单。</translation>
    </message>
    <message>
        <source>The table has no office column, so it cannot be split by office.</source>
        <translation>表中没有供电单位列，无法按单位拆分。</translation>
    </message>
</context>
</TS>
