<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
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
</context>
</TS>
