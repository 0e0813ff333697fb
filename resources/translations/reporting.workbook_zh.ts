<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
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
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>By office</source>
        <translation>分单位汇总</translation>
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
        <source>Visit first</source>
        <translation>优先核查</translation>
    </message>
    <message>
        <source>A verdict sets the recorded rate against the range that holds {level:g}% of sound rows like it. The pass band is {low:g}% to {high:g}%, unless a row has its own limits.</source>
        <translation>研判结果由统计线损率与合理区间比较得出，该区间覆盖 {level:g}% 的同类正常记录。合格区间为 {low:g}% 至 {high:g}%，自带指标上下限的记录按其指标考核。</translation>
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
    <message>
        <source>For a crew, ranked by the energy that is likely to be recovered.</source>
        <translation>需派人到现场，按预计可追回电量排序。</translation>
    </message>
    <message>
        <source>Inspected by: ______________      Station head: ______________      Date: ______________</source>
        <translation>核查人签字：______________      供电所负责人签字：______________      日期：______________</translation>
    </message>
    <message>
        <source>No case calls for a visit.</source>
        <translation>没有需要现场核查的异常事件。</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>已恢复</translation>
    </message>
    <message>
        <source>Suspected fault</source>
        <translation>疑似问题</translation>
    </message>
    <message>
        <source>Readings can only raise a suspicion. No {member} is at fault until an inspection shows it.</source>
        <translation>电量数据只能提供线索。未经现场查实，不得认定{member}存在问题。</translation>
    </message>
    <message>
        <source>Suspects</source>
        <translation>疑似用户</translation>
    </message>
    <message>
        <source>Kept out of the model. {why}</source>
        <translation>未用于建模。{why}</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页码</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>统计期</translation>
    </message>
    <message>
        <source>Recorded loss rate (%)</source>
        <translation>统计线损率(%)</translation>
    </message>
    <message>
        <source>Rate with late readings put back (%)</source>
        <translation>剔除抄表不同期后线损率(%)</translation>
    </message>
    <message>
        <source>Sound level (%)</source>
        <translation>合理线损率(%)</translation>
    </message>
    <message>
        <source>The case's periods</source>
        <translation>异常时段</translation>
    </message>
    <message>
        <source>The case's periods, below zero</source>
        <translation>异常时段(零以下)</translation>
    </message>
    <message>
        <source>Cumulative excess (kWh)</source>
        <translation>累计多损电量(kWh)</translation>
    </message>
    <message>
        <source>The partner's cumulative excess (kWh)</source>
        <translation>关联方累计多损电量(kWh)</translation>
    </message>
    <message>
        <source>Excess energy (kWh)</source>
        <translation>多损电量(kWh)</translation>
    </message>
    <message>
        <source>The suspect's reading (kWh)</source>
        <translation>疑似用户电量(kWh)</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>研判依据</translation>
    </message>
    <message>
        <source>Chart data</source>
        <translation>图表数据</translation>
    </message>
    <message>
        <source>Recoverable: about {energy}</source>
        <translation>可追回电量：约 {energy}</translation>
    </message>
    <message>
        <source>Reading of {customer}</source>
        <translation>{customer} 的电量</translation>
    </message>
    <message>
        <source>The rate against its sound level (%)</source>
        <translation>统计线损率与合理线损率(%)</translation>
    </message>
    <message>
        <source>Model weights</source>
        <translation>模型权重</translation>
    </message>
    <message>
        <source>The mixture of experts starts from a fixed blend, and leaves it only where that lowers the error. It did so in {moved} of {clusters} clusters. A weight is how far the result follows that model.</source>
        <translation>混合专家模型从固定权重出发，只有能降低误差时才启用门控。{clusters} 个聚类中有 {moved} 个启用了门控。权重表示结果随该模型变化的程度。</translation>
    </message>
    <message>
        <source>Gate in use</source>
        <translation>门控已启用</translation>
    </message>
    <message>
        <source>Fixed blend</source>
        <translation>固定权重</translation>
    </message>
    <message>
        <source>Expert {number}</source>
        <translation>专家 {number}</translation>
    </message>
    <message>
        <source>The latest data no longer shows this case.</source>
        <translation>最新数据中已无此异常事件。</translation>
    </message>
    <message>
        <source>Fill in the green columns and send this file back. Orange lines are overdue.</source>
        <translation>请填写绿色表头各列后将本文件发回。橙色行表示已逾期。</translation>
    </message>
    <message>
        <source>Work orders</source>
        <translation>工单</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>查处情况</translation>
    </message>
    <message>
        <source>Record of orders</source>
        <translation>工单记录</translation>
    </message>
    <message>
        <source>The hit rate is the share of completed orders that confirmed a fault.</source>
        <translation>查实率为已办结工单中查实问题的比例。</translation>
    </message>
    <message>
        <source>Work orders by office</source>
        <translation>各供电所工单办理情况</translation>
    </message>
    <message>
        <source>Orders by office</source>
        <translation>各所工单</translation>
    </message>
    <message>
        <source>Rates where most can be recovered</source>
        <translation>可追回电量最多的供电所线损率</translation>
    </message>
    <message>
        <source>Line-loss audit</source>
        <translation>线损核查</translation>
    </message>
    <message>
        <source>{count:,} {assets}, {rows:,} rows</source>
        <translation>{assets}数 {count:,}，记录 {rows:,} 条</translation>
    </message>
    <message>
        <source>{count:,} more warnings are in the data report.</source>
        <translation>另有 {count:,} 条警告，见数据报告。</translation>
    </message>
    <message>
        <source>Visits: {visit:,}. Desk checks: {records:,}. Collection problems: {data:,}.</source>
        <translation>需现场核查 {visit:,} 起，档案核对 {records:,} 起，采集消缺 {data:,} 起。</translation>
    </message>
    <message>
        <source>{counts} The open cases hold about {energy} of unbilled use, worth {value}.</source>
        <translation>{counts}待处理事件可追回电量约 {energy}，折合电费 {value}。</translation>
    </message>
    <message>
        <source>Cases by state</source>
        <translation>异常事件状态</translation>
    </message>
    <message>
        <source>Open cases by suspected cause</source>
        <translation>待处理事件的疑似原因</translation>
    </message>
    <message>
        <source>Key figures, over all periods and cases</source>
        <translation>主要指标（含全部统计期和已恢复事件）</translation>
    </message>
    <message>
        <source>Only unbilled use is recoverable, and is valued at {price:g} a kWh. Energy that was late, misfiled or mismetered at the head is not. Overall rates come from summed energies, over the rows that have both.</source>
        <translation>可追回电量只含未计费的用电量，按 {price:g} 元/kWh 折算电费；抄表不同期、挂接错误和总表计量错误造成的电量不计入。综合线损率按供、售电量齐全的记录的电量合计计算。</translation>
    </message>
    <message>
        <source>A cause is a suspicion to check. Reasonable rates are for reference; no recorded figure was changed.</source>
        <translation>所列原因均为疑似，须经核查确认。合理线损率仅供参考，原始统计数据未作任何改动。</translation>
    </message>
    <message>
        <source>A target is the sound level at the expected load, with no running fault in it. The limits hold {level:g}% of sound {assets}. Lines in bold were set by hand.</source>
        <translation>目标线损率为预计负荷下的合理线损率，不含现有异常。指标上下限覆盖 {level:g}% 的正常{assets}。加粗行为人工调整。</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标线损率</translation>
    </message>
    <message>
        <source>Targets are weighted by the expected supply.</source>
        <translation>目标线损率按预计供电量加权。</translation>
    </message>
    <message>
        <source>Targets by office</source>
        <translation>各所目标</translation>
    </message>
    <message>
        <source>{met:,} of the {issued:,} targets issued were met, by the month's rate so far.</source>
        <translation>按当月迄今的线损率，已下达的 {issued:,} 项目标中有 {met:,} 项达标。</translation>
    </message>
    <message>
        <source>Targets met</source>
        <translation>目标完成情况</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Errors are out of fold, against the rate with late readings put back. The line in bold also draws on each {asset}'s other periods, where it has any.</source>
        <translation>误差由交叉验证得出，以剔除抄表不同期后的线损率为基准。加粗行还结合了各{asset}本身历史数据（如有）。</translation>
    </message>
    <message>
        <source>Over the same {count:,} {assets}, the rate was {rate:.2f}% in {period} and {before:.2f}% in {earlier}.</source>
        <translation>按同口径（{assets}数 {count:,}）比较，{period} 统计线损率为 {rate:.2f}%，{earlier} 为 {before:.2f}%。</translation>
    </message>
    <message>
        <source>What to check</source>
        <translation>核查要点</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>The suspected {member}'s energy and the {asset}'s excess</source>
        <translation>疑似{member}电量与{asset}多损电量</translation>
    </message>
    <message>
        <source>Cases that have ended or were found sound. Use that went unbilled may still be billed back.</source>
        <translation>以下事件已结束或经核查排除。其间未计费的电量仍可追补。</translation>
    </message>
    <message>
        <source>Multipliers and mappings to check at the desk, largest first. This energy is not priced.</source>
        <translation>先在系统中核对倍率和挂接关系，按偏差大小排序。这部分电量不计入可追回电量。</translation>
    </message>
    <message>
        <source>Readings to restore, largest first. This energy is not priced.</source>
        <translation>需恢复采集或补抄，按偏差大小排序。这部分电量不计入可追回电量。</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>异常事件</translation>
    </message>
</context>
</TS>
