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
        <source>Estimated − recorded (points)</source>
        <translation>估计值 − 统计值(百分点)</translation>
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
        <source>Estimated against recorded</source>
        <translation>估计值与统计值对照</translation>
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
        <source>Estimate</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>合理区间</translation>
    </message>
</context>
</TS>
