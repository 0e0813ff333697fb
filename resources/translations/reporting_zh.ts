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
        <translation>超损电量(kWh)</translation>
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
        <translation>关联对象</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>判断依据</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据数值</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因说明</translation>
    </message>
    <message>
        <source>What moved the estimate</source>
        <translation>主要影响因素</translation>
    </message>
    <message>
        <source>Similar sound assets</source>
        <translation>相似的正常对象</translation>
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
        <source>Value of the excess</source>
        <translation>超损电费(元)</translation>
    </message>
    <message>
        <source>Abnormal periods</source>
        <translation>异常期数</translation>
    </message>
    <message>
        <source>All periods</source>
        <translation>总期数</translation>
    </message>
    <message>
        <source>Last abnormal</source>
        <translation>最近异常期</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Inspected by</source>
        <translation>核查人</translation>
    </message>
    <message>
        <source>Inspected on</source>
        <translation>核查日期</translation>
    </message>
    <message>
        <source>Finding on site</source>
        <translation>现场核查结果</translation>
    </message>
    <message>
        <source>Action taken</source>
        <translation>处理措施</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>线路/台区数</translation>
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
        <source>Overall reasonable rate (%)</source>
        <translation>综合合理线损率(%)</translation>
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
        <source>Energy at stake (kWh)</source>
        <translation>疑似超损电量(kWh)</translation>
    </message>
    <message>
        <source>Value at stake</source>
        <translation>疑似损失电费(元)</translation>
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
</context>
</TS>
