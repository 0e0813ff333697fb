<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>Table {number}. {caption}</source>
        <translation>表{number}　{caption}</translation>
    </message>
    <message>
        <source>Figure {number}. {caption}</source>
        <translation>图{number}　{caption}</translation>
    </message>
    <message>
        <source>Prepared by: {name}</source>
        <translation>编制：{name}</translation>
    </message>
    <message>
        <source>Reviewed by: {name}</source>
        <translation>审核：{name}</translation>
    </message>
    <message>
        <source>Approved by: {name}</source>
        <translation>批准：{name}</translation>
    </message>
    <message>
        <source>Signature:</source>
        <translation>签字：</translation>
    </message>
    <message>
        <source>Q{quarter} {year}</source>
        <translation>{year}年第{quarter}季度</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{year}年{month}月</translation>
    </message>
    <message>
        <source>{day} {month} {year}</source>
        <translation>{year}年{month}月{day}日</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first}至{last}</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others}和{last}</translation>
    </message>
    <message>
        <source>the period analysed</source>
        <translation>本期</translation>
    </message>
    <message>
        <source>The data for {when} shows no lasting fault.</source>
        <translation>{when}未发现持续性异常。</translation>
    </message>
    <message>
        <source>The data for {when} shows {cases} of a lasting fault.</source>
        <translation>{when}，共发现{cases}（不含采集、抄表等暂时性问题）。</translation>
    </message>
    <message>
        <source>Cases on {assets} by suspected cause</source>
        <translation>{assets}异常事件分类统计</translation>
    </message>
    <message>
        <source>Suspected cause</source>
        <translation>疑似原因</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>异常事件</translation>
    </message>
    <message>
        <source>Recoverable energy</source>
        <translation>可追回电量</translation>
    </message>
    <message>
        <source>one case</source>
        <translation>1起异常事件</translation>
    </message>
    <message>
        <source>{count:,} cases</source>
        <translation>{count:,}起异常事件</translation>
    </message>
    <message>
        <source>{name} ({particulars})</source>
        <translation>{name}（{particulars}）</translation>
    </message>
    <message>
        <source>{cause} is suspected, and the probability of a fault is {probability:.0%}.</source>
        <translation>存在异常的可能性为{probability:.0%}，疑似原因：{cause}。</translation>
    </message>
    <message>
        <source>{number}. {name}.</source>
        <translation>{number}．{name}。</translation>
    </message>
    <message>
        <source>For {when}, the recorded loss is {excess} too low.</source>
        <translation>{when}少计损失电量{excess}。</translation>
    </message>
    <message>
        <source>For {when}, the excess is {excess}, and {energy} of it is recoverable.</source>
        <translation>{when}多损电量{excess}，其中可追回{energy}。</translation>
    </message>
    <message>
        <source>For {when}, the excess is {excess}.</source>
        <translation>{when}多损电量{excess}。</translation>
    </message>
    <message>
        <source>Send crews to {cases}, the most recoverable energy first.</source>
        <translation>按可追回电量由大到小，对{cases}开展现场核查。</translation>
    </message>
    <message>
        <source>Check the multipliers and {mapping} of {cases} against the records.</source>
        <translation>对{cases}开展档案核对，重点核对倍率和{mapping}。</translation>
    </message>
    <message>
        <source>Clear the missing or late readings behind {cases}.</source>
        <translation>对{cases}开展采集消缺，补齐漏抄、迟抄的表码。</translation>
    </message>
    <message>
        <source>{year}</source>
        <translation>{year}年</translation>
    </message>
    <message>
        <source>No office given</source>
        <translation>未注明单位</translation>
    </message>
    <message>
        <source>one feeder</source>
        <translation>1条线路</translation>
    </message>
    <message>
        <source>{count:,} feeders</source>
        <translation>{count:,}条线路</translation>
    </message>
    <message>
        <source>one district</source>
        <translation>1个台区</translation>
    </message>
    <message>
        <source>{count:,} districts</source>
        <translation>{count:,}个台区</translation>
    </message>
    <message>
        <source>For {when}, {assets} had a supply of {supplied}, sales of {sold} and a loss of {lost}: a recorded rate of {rate:.2f}%.</source>
        <translation>{when}，{assets}供电量{supplied}，售电量{sold}，损失电量{lost}，统计线损率{rate:.2f}%。</translation>
    </message>
    <message>
        <source>the plan</source>
        <translation>计划值</translation>
    </message>
    <message>
        <source>That is {gaps}.</source>
        <translation>该值{gaps}。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>The rate for the year to date is {rate:.2f}%.</source>
        <translation>本年累计线损率{rate:.2f}%。</translation>
    </message>
    <message>
        <source>The rate for the year to date is {rate:.2f}%, {gap}.</source>
        <translation>本年累计线损率{rate:.2f}%，{gap}。</translation>
    </message>
    <message>
        <source>{points:.2f} points above {other} ({rate:.2f}%)</source>
        <translation>比{other}（{rate:.2f}%）高{points:.2f}个百分点</translation>
    </message>
    <message>
        <source>{points:.2f} points below {other} ({rate:.2f}%)</source>
        <translation>比{other}（{rate:.2f}%）低{points:.2f}个百分点</translation>
    </message>
    <message>
        <source>level with {other} ({rate:.2f}%)</source>
        <translation>与{other}（{rate:.2f}%）持平</translation>
    </message>
    <message>
        <source>the reasonable rate</source>
        <translation>合理线损率</translation>
    </message>
    <message>
        <source>The recorded rate is {gap}.</source>
        <translation>本期统计线损率{gap}。</translation>
    </message>
    <message>
        <source>None of the period's {rows:,} records has a computable rate.</source>
        <translation>本期{rows:,}条记录均无法计算线损率。</translation>
    </message>
    <message>
        <source>Of the period's {rows:,} records, {computable:.2f}% have a computable rate, and {passing:.2f}% of those pass.</source>
        <translation>本期共{rows:,}条记录，可算率{computable:.2f}%，可算记录的合格率为{passing:.2f}%。</translation>
    </message>
    <message>
        <source>{stretch} covers {days}.</source>
        <translation>{stretch}的数据范围为{days}。</translation>
    </message>
    <message>
        <source>Main figures for {assets}</source>
        <translation>{assets}线损主要指标</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>统计期</translation>
    </message>
    <message>
        <source>Energy supplied</source>
        <translation>供电量</translation>
    </message>
    <message>
        <source>Energy sold</source>
        <translation>售电量</translation>
    </message>
    <message>
        <source>Pass rate</source>
        <translation>合格率</translation>
    </message>
    <message>
        <source>Recorded rate</source>
        <translation>统计线损率</translation>
    </message>
    <message>
        <source>Reasonable rate</source>
        <translation>合理线损率</translation>
    </message>
    <message>
        <source>Plan rate</source>
        <translation>计划线损率</translation>
    </message>
    <message>
        <source>Trend of the {asset} loss rate (%)</source>
        <translation>{asset}线损率走势（%）</translation>
    </message>
    <message>
        <source>Offices by {asset} loss rate, lowest first</source>
        <translation>各供电所{asset}线损率排名（由低到高）</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Office</source>
        <translation>供电所</translation>
    </message>
    <message>
        <source>Change (points)</source>
        <translation>环比 (百分点)</translation>
    </message>
    <message>
        <source>Open cases</source>
        <translation>待处理事件</translation>
    </message>
    <message>
        <source>Each office's {asset} loss rate (%)</source>
        <translation>各供电所{asset}线损率（%）</translation>
    </message>
    <message>
        <source>The {count} offices with the highest {asset} loss rates (%)</source>
        <translation>{asset}线损率最高的{count}个供电所（%）</translation>
    </message>
    <message>
        <source>{office} ({rate:.2f}%)</source>
        <translation>{office}（{rate:.2f}%）</translation>
    </message>
    <message>
        <source>Of the {count} offices, the recorded rate is highest at {highest}, and lowest at {lowest}.</source>
        <translation>{count}个供电所中，统计线损率最高的是{highest}，最低的是{lowest}。</translation>
    </message>
    <message>
        <source>{office} (by {points:.2f} points)</source>
        <translation>{office}（{points:.2f}个百分点）</translation>
    </message>
    <message>
        <source>It is furthest above the office's own reasonable rate at {offices}.</source>
        <translation>高出本所合理线损率最多的是{offices}。</translation>
    </message>
    <message>
        <source>Writing the monthly report</source>
        <translation>正在生成月度报告</translation>
    </message>
    <message>
        <source>The rate overall</source>
        <translation>总体情况</translation>
    </message>
    <message>
        <source>The offices ranked</source>
        <translation>供电所排名</translation>
    </message>
    <message>
        <source>Cases found</source>
        <translation>异常事件情况</translation>
    </message>
    <message>
        <source>The largest cases</source>
        <translation>重点异常事件</translation>
    </message>
    <message>
        <source>Work orders and energy recovered</source>
        <translation>工单办理及电量追补</translation>
    </message>
    <message>
        <source>Target rates</source>
        <translation>目标线损率</translation>
    </message>
    <message>
        <source>Next steps</source>
        <translation>下一步工作</translation>
    </message>
    <message>
        <source>Notes on the data</source>
        <translation>数据说明</translation>
    </message>
    <message>
        <source>{title}, {when}</source>
        <translation>{when}{title}</translation>
    </message>
    <message>
        <source>The period's records of {assets} lack the energies for an overall rate.</source>
        <translation>本期{assets}记录缺少电量，无法汇总线损率。</translation>
    </message>
    <message>
        <source>All the period's {rows:,} records of {assets} count towards the rate.</source>
        <translation>本期{rows:,}条{assets}记录全部计入线损率。</translation>
    </message>
    <message>
        <source>The rate leaves out {excluded:,} of the period's {rows:,} records of {assets}, which lack an energy or repeat another. With the missing energies filled in, it would be {rate:.2f}%.</source>
        <translation>本期{rows:,}条{assets}记录中，有{excluded:,}条因电量缺失或重复未计入线损率；若按合理线损率补齐缺失电量，线损率为{rate:.2f}%。</translation>
    </message>
    <message>
        <source>Also left out for lack of a period: {count:,}.</source>
        <translation>另有{count:,}条记录因缺少统计期未计入。</translation>
    </message>
    <message>
        <source>Year to date</source>
        <translation>本年累计</translation>
    </message>
    <message>
        <source>Work orders issued so far number {orders:,}: {closed:,} completed, {open:,} in progress and {overdue:,} overdue.</source>
        <translation>累计下发工单{orders:,}张，其中已办结{closed:,}张，处理中{open:,}张，已逾期{overdue:,}张。</translation>
    </message>
    <message>
        <source>Crews confirmed a fault in {confirmed:,} of those completed, or {hit_pct:.1f}%.</source>
        <translation>已办结工单中查实问题{confirmed:,}张，查实率{hit_pct:.1f}%。</translation>
    </message>
    <message>
        <source>The energy billed back comes to {energy}.</source>
        <translation>累计追补电量{energy}。</translation>
    </message>
    <message>
        <source>Repairs have since saved a loss of {energy}.</source>
        <translation>整改后已减少损失电量{energy}。</translation>
    </message>
    <message>
        <source>Work orders by office</source>
        <translation>各供电所工单办理情况</translation>
    </message>
    <message>
        <source>Work orders</source>
        <translation>工单</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>已办结</translation>
    </message>
    <message>
        <source>Overdue</source>
        <translation>已逾期</translation>
    </message>
    <message>
        <source>Faults confirmed</source>
        <translation>查实问题</translation>
    </message>
    <message>
        <source>Energy billed back</source>
        <translation>追补电量</translation>
    </message>
    <message>
        <source>Loss saved</source>
        <translation>降损电量</translation>
    </message>
    <message>
        <source>Targets for {when} were issued to {assets}: {met:,} stayed within their limits, {above:,} went above, {below:,} went below, and {missing:,} have no rate.</source>
        <translation>{when}共对{assets}下达目标线损率，其中达标{met:,}项，高于上限{above:,}项，低于下限{below:,}项，无数据{missing:,}项。</translation>
    </message>
    <message>
        <source>For {when}, the targets of {assets} come to {rate:.2f}% on an expected supply of {energy}. Each rests on its sound level, with no running fault built in.</source>
        <translation>{when}，{assets}预计供电量{energy}，按电量汇总的目标线损率为{rate:.2f}%。各项目标均按正常水平测算，不含现有异常的影响。</translation>
    </message>
    <message>
        <source>Targets for {assets} in {when}</source>
        <translation>{when}{assets}目标线损率</translation>
    </message>
    <message>
        <source>Expected supply</source>
        <translation>预计供电量</translation>
    </message>
    <message>
        <source>Target rate</source>
        <translation>目标线损率</translation>
    </message>
    <message>
        <source>Of them all, {count:,} began in {when}.</source>
        <translation>全部事件中，{count:,}起始于{when}。</translation>
    </message>
    <message>
        <source>With late readings put back in their own periods, it would be {rate:.2f}%.</source>
        <translation>剔除抄表不同期的影响后，线损率为{rate:.2f}%。</translation>
    </message>
    <message>
        <source>Action is due on {cases}, from which {energy} should be recoverable.</source>
        <translation>现有{cases}待处理，预计可追回电量{energy}。</translation>
    </message>
    <message>
        <source>Action is due on {cases}.</source>
        <translation>现有{cases}待处理。</translation>
    </message>
    <message>
        <source>With late readings put back</source>
        <translation>剔除抄表不同期后</translation>
    </message>
    <message>
        <source>The negative rate at {offices} comes of errors in readings or records.</source>
        <translation>{offices}线损率为负，属抄表、计量或档案问题，不代表降损成效。</translation>
    </message>
    <message>
        <source>Report on line losses</source>
        <translation>线损分析报告</translation>
    </message>
    <message>
        <source>{asset} line-loss report</source>
        <translation>{asset}线损分析报告</translation>
    </message>
    <message>
        <source>Recorded figures are unchanged, and a group's rate comes from its summed energies. Reasonable rates are worked out from loss physics, similar assets and each one's own history. Causes and recoverable energy are suspicions until a crew confirms them. Differences are taken before rounding. The workbook lists every row, and whatever was set aside on import.</source>
        <translation>本报告未对统计数据作任何调整，汇总线损率均按电量合计计算。合理线损率依据线损机理、同类设备和本身历史数据测算。疑似原因和可追回电量以核查结果为准。因四舍五入，差值可能存在尾差。逐条明细及导入时剔除的内容见配套工作簿。</translation>
    </message>
    <message>
        <source>They stand at {new:,} new, {ongoing:,} ongoing, {recurring:,} recurring and {recovered:,} recovered.</source>
        <translation>截至期末，新增{new:,}起，持续{ongoing:,}起，反复{recurring:,}起，已恢复{recovered:,}起。</translation>
    </message>
    <message>
        <source>Checks have cleared {count:,} of those not recovered.</source>
        <translation>未恢复的事件中，{count:,}起经核查无异常。</translation>
    </message>
    <message>
        <source>Work order {order}: {status}.</source>
        <translation>工单{order}：{status}。</translation>
    </message>
    <message>
        <source>Late readings put back</source>
        <translation>剔除抄表 不同期后</translation>
    </message>
    <message>
        <source>With late readings put back, it is furthest above the reasonable rate at {offices}.</source>
        <translation>剔除抄表不同期的影响后，高出本所合理线损率最多的是{offices}。</translation>
    </message>
    <message>
        <source>The recoverable energy is put at {energy}, worth {money} at {price:g} a kWh.</source>
        <translation>预计可追回电量{energy}，按{price:g}元/kWh折合{money}。</translation>
    </message>
    <message>
        <source>Cases that are still open hold {energy} of it.</source>
        <translation>其中，尚待处理的事件涉及{energy}。</translation>
    </message>
</context>
</TS>
