<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>Inspection list</source>
        <translation>核查清单</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>全部明细</translation>
    </message>
    <message>
        <source>Model accuracy</source>
        <translation>模型精度</translation>
    </message>
    <message>
        <source>Data report</source>
        <translation>数据报告</translation>
    </message>
    <message>
        <source>No office given</source>
        <translation>未注明单位</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>By office</source>
        <translation>分单位汇总</translation>
    </message>
    <message>
        <source>Rates where most is at stake</source>
        <translation>超损电量最多单位的线损率</translation>
    </message>
    <message>
        <source>Rates by office</source>
        <translation>各单位线损率</translation>
    </message>
    <message>
        <source>By period</source>
        <translation>分期汇总</translation>
    </message>
    <message>
        <source>Rates by period</source>
        <translation>线损率走势</translation>
    </message>
    <message>
        <source>All clusters</source>
        <translation>全部聚类</translation>
    </message>
    <message>
        <source>Sound rows, scored out of fold</source>
        <translation>参与交叉验证的正常记录数</translation>
    </message>
    <message>
        <source>Writing the workbook</source>
        <translation>正在写入工作簿</translation>
    </message>
    <message>
        <source>By cluster</source>
        <translation>分聚类结果</translation>
    </message>
    <message>
        <source>Scored rows</source>
        <translation>评分明细</translation>
    </message>
    <message>
        <source>Skipped methods</source>
        <translation>未运行的方法</translation>
    </message>
    <message>
        <source>Ranking of methods</source>
        <translation>方法排名</translation>
    </message>
    <message>
        <source>MAE in points: lower is better</source>
        <translation>平均绝对误差(百分点)，越小越好</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>记录数</translation>
    </message>
    <message>
        <source>Row numbers</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Kept in the workbook, but not used.</source>
        <translation>保留在工作簿中，未参与计算。</translation>
    </message>
    <message>
        <source>Offered to the model as a further feature.</source>
        <translation>作为附加特征提供给模型。</translation>
    </message>
    <message>
        <source>Read as “{field}”, from values in {unit}.</source>
        <translation>识别为“{field}”，原值单位为 {unit}。</translation>
    </message>
    <message>
        <source>Read as “{field}”.</source>
        <translation>识别为“{field}”。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>Line-loss audit of transformer districts</source>
        <translation>台区线损分析报告</translation>
    </message>
    <message>
        <source>Line-loss audit of feeders</source>
        <translation>线路线损分析报告</translation>
    </message>
    <message>
        <source>Assets: {assets:,}; rows: {rows:,}</source>
        <translation>线路/台区 {assets:,} 个，记录 {rows:,} 条</translation>
    </message>
    <message>
        <source>Share (%)</source>
        <translation>占比(%)</translation>
    </message>
    <message>
        <source>of which small</source>
        <translation>其中：小负损</translation>
    </message>
    <message>
        <source>Rows by verdict</source>
        <translation>研判结果分布</translation>
    </message>
    <message>
        <source>Key figures</source>
        <translation>主要指标</translation>
    </message>
    <message>
        <source>Visit first</source>
        <translation>优先核查</translation>
    </message>
    <message>
        <source>Rows by suspected cause</source>
        <translation>疑似原因分布(记录数)</translation>
    </message>
    <message>
        <source>A verdict sets the recorded rate against the range that holds {level:g}% of sound rows like it. The pass band is {low:g}% to {high:g}%, unless a row has its own limits.</source>
        <translation>研判结果由统计线损率与合理区间比较得出，该区间覆盖 {level:g}% 的同类正常记录。合格区间为 {low:g}% 至 {high:g}%，自带指标上下限的记录按其指标考核。</translation>
    </message>
    <message>
        <source>The energy at stake is the excess of the rows that are too high, valued at {price:g} a kWh. Overall rates come from summed energies, over the rows that have both.</source>
        <translation>疑似超损电量为偏高记录的超损电量之和，按 {price:g} 元/kWh 折算电费。综合线损率按供、售电量齐全的记录的电量合计计算。</translation>
    </message>
    <message>
        <source>A cause is a suspicion to check on site. Estimates are for reference; no recorded figure was changed.</source>
        <translation>所列原因均为疑似，须经现场核查。估算值仅供参考，原始统计数据未作任何改动。</translation>
    </message>
    <message>
        <source>Lossrate Desktop {version}. Method: {method}. Trained on {day:%Y-%m-%d} with {rows:,} rows.</source>
        <translation>Lossrate Desktop {version}。方法：{method}。模型于 {day:%Y-%m-%d} 用 {rows:,} 条记录训练。</translation>
    </message>
    <message>
        <source>Choose from the list.</source>
        <translation>请从下拉列表中选择。</translation>
    </message>
    <message>
        <source>Enter a number of kWh.</source>
        <translation>请填写电量数值，单位为 kWh。</translation>
    </message>
    <message>
        <source>Enter a date, such as 2024-06-30.</source>
        <translation>请填写日期，如 2024-06-30。</translation>
    </message>
</context>
</TS>
