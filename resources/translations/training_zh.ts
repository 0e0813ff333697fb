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
        <translation>按最近各期验证需要有更早的数据用于训练，而现有期数太少。请补充更多期的数据，或改为按对象分折验证。</translation>
    </message>
    <message>
        <source>Calibrating the ranges</source>
        <translation>正在校准合理区间</translation>
    </message>
    <message>
        <source>Exporting to ONNX and checking the export</source>
        <translation>正在导出 ONNX 并校验</translation>
    </message>
    <message>
        <source>Growing trees</source>
        <translation>正在训练树模型</translation>
    </message>
    <message>
        <source>Setting suspect rows aside</source>
        <translation>正在剔除可疑记录</translation>
    </message>
    <message>
        <source>{files}: no column can be used to estimate the rate. Add supplied energy, line length, capacity or another feature that varies between assets.</source>
        <translation>{files}：没有可用于估计线损率的列。请补充供电量、线路长度、容量或其他因对象而异的特征。</translation>
    </message>
    <message>
        <source>{files}: too few rows to train on. Training needs {needed_rows} rows with a usable rate, from {needed_assets} assets; there are {rows}, from {assets}. Add more data, or use a saved model.</source>
        <translation>{files}：行数太少，无法训练。至少需要来自 {needed_assets} 个对象的 {needed_rows} 条有效线损率记录，现有 {assets} 个对象、{rows} 条。请补充数据，或使用已保存的模型。</translation>
    </message>
    <message>
        <source>Training the mixtures of experts</source>
        <translation>正在训练混合专家模型</translation>
    </message>
</context>
</TS>
