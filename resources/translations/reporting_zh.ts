<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>No office given</source>
        <translation>未注明单位</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>聚类</translation>
    </message>
    <message>
        <source>Reasonable rate (%)</source>
        <translation>合理线损率(%)</translation>
    </message>
    <message>
        <source>Range from (%)</source>
        <translation>合理区间下限(%)</translation>
    </message>
    <message>
        <source>Range to (%)</source>
        <translation>合理区间上限(%)</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>研判结果</translation>
    </message>
    <message>
        <source>Band status</source>
        <translation>考核状态</translation>
    </message>
    <message>
        <source>Small negative</source>
        <translation>小负损</translation>
    </message>
    <message>
        <source>Excess energy (kWh)</source>
        <translation>多损电量(kWh)</translation>
    </message>
    <message>
        <source>Technical part (kWh)</source>
        <translation>其中技术线损(kWh)</translation>
    </message>
    <message>
        <source>Management part (kWh)</source>
        <translation>其中管理线损(kWh)</translation>
    </message>
    <message>
        <source>Suspected cause</source>
        <translation>疑似原因</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>关联线路或台区</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因说明</translation>
    </message>
    <message>
        <source>Unlike the training data</source>
        <translation>超出训练范围</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>记录数</translation>
    </message>
    <message>
        <source>Rows left out of the sums</source>
        <translation>未计入合计的记录数</translation>
    </message>
    <message>
        <source>Overall loss rate (%)</source>
        <translation>综合线损率(%)</translation>
    </message>
    <message>
        <source>Rate with missing rows estimated (%)</source>
        <translation>补估缺失后线损率(%)</translation>
    </message>
    <message>
        <source>Latest period's rate (%)</source>
        <translation>最近一期线损率(%)</translation>
    </message>
    <message>
        <source>Change from the period before (points)</source>
        <translation>环比变化(百分点)</translation>
    </message>
    <message>
        <source>Computable share of all rows (%)</source>
        <translation>可算率(%，占全部记录)</translation>
    </message>
    <message>
        <source>Pass share of computable rows (%)</source>
        <translation>合格率(%，占可算记录)</translation>
    </message>
    <message>
        <source>Rows too high</source>
        <translation>偏高记录数</translation>
    </message>
    <message>
        <source>Rows too low</source>
        <translation>偏低记录数</translation>
    </message>
    <message>
        <source>Rows missing</source>
        <translation>缺失记录数</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>MAE (points)</source>
        <translation>平均绝对误差(百分点)</translation>
    </message>
    <message>
        <source>RMSE (points)</source>
        <translation>均方根误差(百分点)</translation>
    </message>
    <message>
        <source>NMSE</source>
        <translation>归一化均方误差</translation>
    </message>
    <message>
        <source>R²</source>
        <translation>决定系数R²</translation>
    </message>
    <message>
        <source>Mean relative error (%)</source>
        <translation>平均相对误差(%)</translation>
    </message>
    <message>
        <source>Rows within 5% (%)</source>
        <translation>相对误差小于5%占比(%)</translation>
    </message>
    <message>
        <source>Rows over 10% off (%)</source>
        <translation>相对误差大于10%占比(%)</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>用时(秒)</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Writing the CSV file</source>
        <translation>正在写入 CSV 文件</translation>
    </message>
    <message>
        <source>The table has no office column, so it cannot be split by office.</source>
        <translation>表中没有供电单位列，无法按单位拆分。</translation>
    </message>
    <message>
        <source>Feeders</source>
        <translation>线路</translation>
    </message>
    <message>
        <source>Districts</source>
        <translation>台区</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>达标</translation>
    </message>
    <message>
        <source>Above its limit</source>
        <translation>超上限</translation>
    </message>
    <message>
        <source>Below its limit</source>
        <translation>低于下限</translation>
    </message>
    <message>
        <source>No rate</source>
        <translation>无线损率</translation>
    </message>
    <message>
        <source>Rate with late readings put back (%)</source>
        <translation>剔除抄表不同期后线损率(%)</translation>
    </message>
    <message>
        <source>Case's rank</source>
        <translation>事件排名</translation>
    </message>
    <message>
        <source>Marked as</source>
        <translation>人工标记</translation>
    </message>
    <message>
        <source>What moved the reasonable rate</source>
        <translation>主要影响因素</translation>
    </message>
    <message>
        <source>Sound assets like it</source>
        <translation>相似的正常线路或台区</translation>
    </message>
    <message>
        <source>Case number</source>
        <translation>事件编号</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Number of periods</source>
        <translation>期数</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>可能性</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>处理方式</translation>
    </message>
    <message>
        <source>Excess (points)</source>
        <translation>偏差(百分点)</translation>
    </message>
    <message>
        <source>Recoverable energy (kWh)</source>
        <translation>可追回电量(kWh)</translation>
    </message>
    <message>
        <source>Its value</source>
        <translation>折合电费(元)</translation>
    </message>
    <message>
        <source>Suspected customers</source>
        <translation>疑似用户</translation>
    </message>
    <message>
        <source>Order's state</source>
        <translation>工单状态</translation>
    </message>
    <message>
        <source>Issued on</source>
        <translation>派单日期</translation>
    </message>
    <message>
        <source>After the repair</source>
        <translation>治理效果</translation>
    </message>
    <message>
        <source>Rate before (%)</source>
        <translation>治理前线损率(%)</translation>
    </message>
    <message>
        <source>Rate after (%)</source>
        <translation>治理后线损率(%)</translation>
    </message>
    <message>
        <source>Loss saved (kWh)</source>
        <translation>降损电量(kWh)</translation>
    </message>
    <message>
        <source>Work orders</source>
        <translation>工单</translation>
    </message>
    <message>
        <source>Faults confirmed</source>
        <translation>查实问题</translation>
    </message>
    <message>
        <source>Hit rate (%)</source>
        <translation>查实率(%)</translation>
    </message>
    <message>
        <source>Target rate (%)</source>
        <translation>目标线损率(%)</translation>
    </message>
    <message>
        <source>Expected supply (kWh)</source>
        <translation>预计供电量(kWh)</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>完成情况</translation>
    </message>
    <message>
        <source>Open cases</source>
        <translation>待处理事件</translation>
    </message>
    <message>
        <source>Feeder's name</source>
        <translation>线路名称</translation>
    </message>
    <message>
        <source>Number of feeders</source>
        <translation>线路数</translation>
    </message>
    <message>
        <source>Partner feeder</source>
        <translation>关联线路</translation>
    </message>
    <message>
        <source>Sound feeders like it</source>
        <translation>相似的正常线路</translation>
    </message>
    <message>
        <source>Suspected transformers</source>
        <translation>疑似配变</translation>
    </message>
    <message>
        <source>District's name</source>
        <translation>台区名称</translation>
    </message>
    <message>
        <source>Number of districts</source>
        <translation>台区数</translation>
    </message>
    <message>
        <source>Partner district</source>
        <translation>关联台区</translation>
    </message>
    <message>
        <source>Sound districts like it</source>
        <translation>相似的正常台区</translation>
    </message>
    <message>
        <source>See the remark</source>
        <translation>见处理措施</translation>
    </message>
    <message>
        <source>First abnormal</source>
        <translation>首次异常期</translation>
    </message>
    <message>
        <source>Last abnormal</source>
        <translation>最近异常期</translation>
    </message>
    <message>
        <source>Feeders or districts</source>
        <translation>线路或台区数</translation>
    </message>
    <message>
        <source>MAE with each one's own history (points)</source>
        <translation>结合本身历史数据的平均绝对误差(百分点)</translation>
    </message>
    <message>
        <source>Unbilled energy (kWh)</source>
        <translation>少计电量(kWh)</translation>
    </message>
    <message>
        <source>{sheet} ({kind})</source>
        <translation>{sheet}({kind})</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first}至{last}</translation>
    </message>
    <message>
        <source>a {asset} of another office</source>
        <translation>其他供电所的{asset}</translation>
    </message>
    <message>
        <source>Targets met (%)</source>
        <translation>达标率(%)</translation>
    </message>
    <message>
        <source>Recoverable in open cases (kWh)</source>
        <translation>待处理事件可追回电量(kWh)</translation>
    </message>
    <message>
        <source>{label}: {value}</source>
        <translation>{label}：{value}</translation>
    </message>
</context>
</TS>
