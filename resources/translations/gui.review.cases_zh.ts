<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>Cumulative excess</source>
        <translation>累计多损电量</translation>
    </message>
    <message>
        <source>Supplied and sold energy</source>
        <translation>供电量与售电量</translation>
    </message>
    <message>
        <source>Cumulative excess of the pair</source>
        <translation>双方的累计多损电量</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>线损率</translation>
    </message>
    <message>
        <source>Excess</source>
        <translation>多损</translation>
    </message>
    <message>
        <source>Energies</source>
        <translation>电量</translation>
    </message>
    <message>
        <source>Mirror image</source>
        <translation>关联对比</translation>
    </message>
    <message>
        <source>Suspect</source>
        <translation>疑似对象</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Recorded {recorded}, against a sound level of {sound}.</source>
        <translation>统计线损率 {recorded}，正常水平 {sound}。</translation>
    </message>
    <message>
        <source>Excess energy</source>
        <translation>多损电量</translation>
    </message>
    <message>
        <source>A lasting fault gives a slope. Without one, the line stays level.</source>
        <translation>存在持续异常时曲线倾斜，正常时保持水平。</translation>
    </message>
    <message>
        <source>Supplied</source>
        <translation>供电量</translation>
    </message>
    <message>
        <source>Sold</source>
        <translation>售电量</translation>
    </message>
    <message>
        <source>In this case, {supplied} supplied and {sold} sold.</source>
        <translation>异常期间供电 {supplied}，售电 {sold}。</translation>
    </message>
    <message>
        <source>Excess over the case: {own} here, and {other} at {partner}.</source>
        <translation>异常期间本方多损 {own}，{partner} 多损 {other}。</translation>
    </message>
    <message>
        <source>Partner's case</source>
        <translation>查看关联方</translation>
    </message>
    <message>
        <source>Its rows</source>
        <translation>查看明细</translation>
    </message>
    <message>
        <source>Your mark</source>
        <translation>人工标记</translation>
    </message>
    <message>
        <source>Case {number}</source>
        <translation>{number} 号事件</translation>
    </message>
    <message>
        <source>Suspected: {cause}</source>
        <translation>疑似原因：{cause}</translation>
    </message>
    <message>
        <source>Probability {share:.0%}</source>
        <translation>可能性 {share:.0%}</translation>
    </message>
    <message>
        <source>Excess {energy}</source>
        <translation>多损 {energy}</translation>
    </message>
    <message>
        <source>not priced</source>
        <translation>不计入可追回</translation>
    </message>
    <message>
        <source>Recoverable {energy}, worth {money}</source>
        <translation>可追回 {energy}，折合 {money}</translation>
    </message>
    <message>
        <source>Suspect: {customer}</source>
        <translation>疑似：{customer}</translation>
    </message>
    <message>
        <source>Work order {order}</source>
        <translation>工单 {order}</translation>
    </message>
    <message>
        <source>Recoverable energy</source>
        <translation>可追回电量</translation>
    </message>
    <message>
        <source>Recoverable, worth {money}</source>
        <translation>可追回电量，折合 {money}</translation>
    </message>
    <message>
        <source>Only use that was not billed is counted, and {energy} of it is in cases that are still open. Energy that was late, misfiled or mismetered at the head was never lost.</source>
        <translation>只计未计费的用电量，其中 {energy} 属于待处理的事件。抄表滞后、档案错挂或总表计量有误的电量并未损失，不计在内。</translation>
    </message>
    <message>
        <source>Loss rate {recorded}, reasonable {reasonable}</source>
        <translation>统计线损率 {recorded}，合理线损率 {reasonable}</translation>
    </message>
    <message>
        <source>Loss rate {rate}, {change:+z.2f} points on {before}, over the same {count:,} {assets}</source>
        <translation>统计线损率 {rate}，较 {before} {change:+z.2f} 个百分点（同口径，{assets}数 {count:,}）</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>All states</source>
        <translation>全部状态</translation>
    </message>
    <message>
        <source>Send to crews…</source>
        <translation>派发工单…</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>异常事件</translation>
    </message>
    <message>
        <source>No case in this list matches the filters.</source>
        <translation>本清单中没有符合筛选条件的事件。</translation>
    </message>
    <message>
        <source>This list is empty.</source>
        <translation>本清单中没有事件。</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Send {count:,} to crews…</source>
        <translation>派发 {count:,} 张工单…</translation>
    </message>
    <message>
        <source>Tick the cases to send first.</source>
        <translation>请先勾选要派单的事件。</translation>
    </message>
    <message>
        <source>No case was found.</source>
        <translation>未发现异常事件。</translation>
    </message>
</context>
</TS>
