<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>Cluster {number}</source>
        <translation>聚类 {number}</translation>
    </message>
    <message>
        <source>All clusters</source>
        <translation>全部聚类</translation>
    </message>
    <message>
        <source>Errors by cluster</source>
        <translation>各聚类的误差分布</translation>
    </message>
    <message>
        <source>Sound rows only. A box holds half of them and its whiskers 95%; the points are a sample.</source>
        <translation>仅含可信记录。箱体涵盖 50%，须线涵盖 95%；散点为抽样显示。</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Rates beyond an axis are drawn at its edge. A large table is sampled.</source>
        <translation>超出坐标范围的点画在边缘；记录较多时抽样显示。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史走势</translation>
    </message>
    <message>
        <source>Loss rate (%)</source>
        <translation>线损率(%)</translation>
    </message>
    <message>
        <source>This case</source>
        <translation>异常期间</translation>
    </message>
    <message>
        <source>Recorded rate and sound level</source>
        <translation>统计线损率与正常水平</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>统计线损率</translation>
    </message>
    <message>
        <source>Sound level</source>
        <translation>正常水平</translation>
    </message>
    <message>
        <source>Reasonable range</source>
        <translation>合理区间</translation>
    </message>
    <message>
        <source>Late energy put back</source>
        <translation>剔除不同期后</translation>
    </message>
    <message>
        <source>Off the scale</source>
        <translation>超出图幅</translation>
    </message>
    <message>
        <source>Excess energy</source>
        <translation>多损电量</translation>
    </message>
    <message>
        <source>Reasonable − recorded (points)</source>
        <translation>合理 − 统计（百分点）</translation>
    </message>
    <message>
        <source>Recorded against reasonable rate</source>
        <translation>统计线损率与合理线损率</translation>
    </message>
    <message>
        <source>Suspected {member} and the excess</source>
        <translation>疑似{member}电量与多损电量</translation>
    </message>
</context>
</TS>
