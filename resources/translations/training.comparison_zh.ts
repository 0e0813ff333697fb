<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>Training the baselines</source>
        <translation>正在训练对照模型</translation>
    </message>
    <message>
        <source>Preparing the features</source>
        <translation>正在整理特征</translation>
    </message>
    <message>
        <source>Testing on the latest periods needs earlier periods to learn from, and these data have too few. Add more periods, or test on folds split by asset.</source>
        <translation>按最近的统计期验证，需要有更早的数据用于训练，而现有统计期太少。请补充更多统计期，或改为按线路或台区交叉验证。</translation>
    </message>
</context>
</TS>
