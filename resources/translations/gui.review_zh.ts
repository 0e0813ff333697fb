<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>Not marked</source>
        <translation>未标记</translation>
    </message>
    <message>
        <source>Your mark</source>
        <translation>人工标记</translation>
    </message>
    <message>
        <source>Every period</source>
        <translation>所有期</translation>
    </message>
    <message>
        <source>Select a row, or click a point, to see its details.</source>
        <translation>选中一条记录或点击图中的点，即可查看详情。</translation>
    </message>
    <message>
        <source>Recorded: {recorded}
Reasonable: {estimate} ({low} to {high})</source>
        <translation>统计线损率：{recorded}
合理线损率：{estimate}（{low}～{high}）</translation>
    </message>
    <message>
        <source>Suspected: {cause}</source>
        <translation>疑似原因：{cause}</translation>
    </message>
    <message>
        <source>Rates by office</source>
        <translation>各单位线损率</translation>
    </message>
    <message>
        <source>Loss rate (%)</source>
        <translation>线损率(%)</translation>
    </message>
    <message>
        <source>Offices</source>
        <translation>供电单位</translation>
    </message>
    <message>
        <source>No office given</source>
        <translation>未注明单位</translation>
    </message>
    <message>
        <source>{share} of rows are computable</source>
        <translation>可算率 {share}</translation>
    </message>
    <message>
        <source>{share} of those pass the band</source>
        <translation>合格率 {share}（占可算记录）</translation>
    </message>
    <message>
        <source>small negatives: {count:,}</source>
        <translation>小负损 {count:,} 条</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>All but normal</source>
        <translation>全部非正常</translation>
    </message>
    <message>
        <source>Marked by me</source>
        <translation>人工标记的</translation>
    </message>
    <message>
        <source>All verdicts</source>
        <translation>全部研判结果</translation>
    </message>
    <message>
        <source>All causes</source>
        <translation>全部原因</translation>
    </message>
    <message>
        <source>All band statuses</source>
        <translation>全部考核状态</translation>
    </message>
    <message>
        <source>All offices</source>
        <translation>全部单位</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>全部明细</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>{shown:,} of {rows:,} rows</source>
        <translation>显示 {shown:,} 条，共 {rows:,} 条</translation>
    </message>
    <message>
        <source>Range level</source>
        <translation>区间置信水平</translation>
    </message>
    <message>
        <source>The share of sound rows that the range holds. A lower level flags more rows.</source>
        <translation>合理区间涵盖正常记录的比例。数值越低，判为异常的记录越多。</translation>
    </message>
    <message>
        <source>Pass band</source>
        <translation>合格区间</translation>
    </message>
    <message>
        <source>Top of the pass band</source>
        <translation>合格区间上限</translation>
    </message>
    <message>
        <source>Your utility's fixed band. A row's own limits come first.</source>
        <translation>本单位的固定考核区间。记录自带上下限时，以其为准。</translation>
    </message>
    <message>
        <source>Small negative from</source>
        <translation>小负损下限</translation>
    </message>
    <message>
        <source>Price per kWh</source>
        <translation>电价(元/kWh)</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>恢复默认</translation>
    </message>
    <message>
        <source>{asset}
{verdict}: recorded {recorded}, reasonable {estimate}</source>
        <translation>{asset}
{verdict}：统计值 {recorded}，合理值 {estimate}</translation>
    </message>
    <message>
        <source>Train again</source>
        <translation>重新训练</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Data report</source>
        <translation>数据报告</translation>
    </message>
    <message>
        <source>It passes the band, and is within its own reasonable range.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It passes the band, but is above its own reasonable range.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It passes the band, but is below its own reasonable range.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It fails the band, but is within its own reasonable range.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It fails the band, and is above its own reasonable range.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It fails the band, and is below its own reasonable range.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>How the reasonable rate adds up</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Similar sound {assets}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Show its case</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This row is unlike anything in training, so its reasonable rate is less sure.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Its own history</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>All other features</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A typical {asset}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Reasonable rate</source>
        <translation>合理线损率</translation>
    </message>
    <message>
        <source>usually {rate}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Cases</source>
        <translation>异常事件</translation>
    </message>
    <message>
        <source>Work orders</source>
        <translation>工单</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标线损率</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>统计期</translation>
    </message>
    <message>
        <source>Back to the latest</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Rules and price</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>More warnings: {count}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Rows marked: {faulty:,} faulty, {sound:,} sound. The lists follow your marks already; the model learns from them when it is trained again.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Rates where most energy is recoverable</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The selected office's cases</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Its rows</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>All states</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Orders by office</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Enter the finding…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Change…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Withdraw…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Save each office's workbook…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No work order has been issued. Tick some cases, and send them to crews.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{energy} of loss avoided so far</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{before} during the fault, {after} since the inspection</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>What is known sound leaves the lists. What is known faulty is never learnt from.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Search by name or id</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Tolerance</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Targets by office</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Set by hand…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>of sound assets will lie within their limits</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Save the targets…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Issue the targets</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A target rests on the sound level and the expected load. No running fault is built into it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Who met those of {period}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Next targets</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Working out the targets</source>
        <translation>正在测算目标线损率</translation>
    </message>
    <message>
        <source>Targets for {period}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Issued targets</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Outcome</source>
        <translation>完成情况</translation>
    </message>
    <message>
        <source>All outcomes</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Targets met by office</source>
        <translation type="unfinished" />
    </message>
</context>
</TS>
