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
        <translation>考核合格，也在本身的合理区间内。</translation>
    </message>
    <message>
        <source>It passes the band, but is above its own reasonable range.</source>
        <translation>虽在考核的合格区间内，但高于本身的合理区间。</translation>
    </message>
    <message>
        <source>It passes the band, but is below its own reasonable range.</source>
        <translation>虽在考核的合格区间内，但低于本身的合理区间。</translation>
    </message>
    <message>
        <source>It fails the band, but is within its own reasonable range.</source>
        <translation>虽不在考核的合格区间内，但仍在本身的合理区间内。</translation>
    </message>
    <message>
        <source>It fails the band, and is above its own reasonable range.</source>
        <translation>考核不合格，且高于本身的合理区间。</translation>
    </message>
    <message>
        <source>It fails the band, and is below its own reasonable range.</source>
        <translation>考核不合格，且低于本身的合理区间。</translation>
    </message>
    <message>
        <source>How the reasonable rate adds up</source>
        <translation>合理线损率的构成</translation>
    </message>
    <message>
        <source>Similar sound {assets}</source>
        <translation>相似的正常{assets}</translation>
    </message>
    <message>
        <source>Show its case</source>
        <translation>查看异常事件</translation>
    </message>
    <message>
        <source>This row is unlike anything in training, so its reasonable rate is less sure.</source>
        <translation>该记录超出训练数据的范围，合理线损率的把握较低。</translation>
    </message>
    <message>
        <source>Its own history</source>
        <translation>本身历史数据</translation>
    </message>
    <message>
        <source>All other features</source>
        <translation>其余因素</translation>
    </message>
    <message>
        <source>A typical {asset}</source>
        <translation>典型{asset}</translation>
    </message>
    <message>
        <source>Reasonable rate</source>
        <translation>合理线损率</translation>
    </message>
    <message>
        <source>usually {rate}</source>
        <translation>通常 {rate}</translation>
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
        <translation>回到最近一期</translation>
    </message>
    <message>
        <source>Rules and price</source>
        <translation>研判规则与电价</translation>
    </message>
    <message>
        <source>More warnings: {count}</source>
        <translation>另有 {count} 条提醒</translation>
    </message>
    <message>
        <source>Rows marked: {faulty:,} faulty, {sound:,} sound. The lists follow your marks already; the model learns from them when it is trained again.</source>
        <translation>已标记异常 {faulty:,} 条、正常 {sound:,} 条。清单已按标记更新；重新训练后，模型也会采用。</translation>
    </message>
    <message>
        <source>Rates where most energy is recoverable</source>
        <translation>可追回电量最多的单位的线损率</translation>
    </message>
    <message>
        <source>The selected office's cases</source>
        <translation>查看所选单位的异常事件</translation>
    </message>
    <message>
        <source>Its rows</source>
        <translation>查看明细</translation>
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
        <source>Orders by office</source>
        <translation>各所工单</translation>
    </message>
    <message>
        <source>Enter the finding…</source>
        <translation>录入核查结果…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>修改…</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>撤回…</translation>
    </message>
    <message>
        <source>No work order has been issued. Tick some cases, and send them to crews.</source>
        <translation>尚未派发工单。请在异常事件中勾选后派单。</translation>
    </message>
    <message>
        <source>{before} during the fault, {after} since the inspection</source>
        <translation>异常期间线损率 {before}，核查后 {after}</translation>
    </message>
    <message>
        <source>What is known sound leaves the lists. What is known faulty is never learnt from.</source>
        <translation>已核实正常的不再列入待办清单；已核实异常的不参与训练。</translation>
    </message>
    <message>
        <source>Search by name or id</source>
        <translation>按名称或编号搜索</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差水平</translation>
    </message>
    <message>
        <source>Targets by office</source>
        <translation>各所目标</translation>
    </message>
    <message>
        <source>Set by hand…</source>
        <translation>人工调整…</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>取消调整</translation>
    </message>
    <message>
        <source>Save the targets…</source>
        <translation>保存目标…</translation>
    </message>
    <message>
        <source>Issue the targets</source>
        <translation>下达目标</translation>
    </message>
    <message>
        <source>A target rests on the sound level and the expected load. No running fault is built into it.</source>
        <translation>目标按正常水平和预计负荷测算，不含现有异常造成的多损。</translation>
    </message>
    <message>
        <source>Who met those of {period}</source>
        <translation>{period} 完成情况</translation>
    </message>
    <message>
        <source>Next targets</source>
        <translation>下期目标</translation>
    </message>
    <message>
        <source>Working out the targets</source>
        <translation>正在测算目标线损率</translation>
    </message>
    <message>
        <source>Targets for {period}</source>
        <translation>{period} 目标线损率</translation>
    </message>
    <message>
        <source>Issued targets</source>
        <translation>已下达的目标</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>完成情况</translation>
    </message>
    <message>
        <source>All outcomes</source>
        <translation>全部完成情况</translation>
    </message>
    <message>
        <source>Targets met by office</source>
        <translation>各单位达标情况</translation>
    </message>
    <message>
        <source>of sound {assets} will lie within their limits</source>
        <translation>的正常{assets}将落在上下限之内</translation>
    </message>
    <message>
        <source>Save the stations' workbooks…</source>
        <translation>保存各供电所工作簿…</translation>
    </message>
    <message>
        <source>{energy} of loss saved so far</source>
        <translation>至今降损 {energy}</translation>
    </message>
    <message>
        <source>More like it: {count}. Point here to see them.</source>
        <translation>另有 {count} 项，鼠标悬停可查看。</translation>
    </message>
</context>
</TS>
