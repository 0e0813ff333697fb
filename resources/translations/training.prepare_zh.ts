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
        <translation>{files}：没有可用于计算合理线损率的列。请补充供电量、线路长度、容量或其他各不相同的特征。</translation>
    </message>
    <message>
        <source>the rate is set to one figure</source>
        <translation>线损率被设为同一数值</translation>
    </message>
    <message>
        <source>there is no rate</source>
        <translation>没有线损率</translation>
    </message>
    <message>
        <source>the row is marked as faulty</source>
        <translation>已标记为异常</translation>
    </message>
    <message>
        <source>the rate is 100% or more, up or down</source>
        <translation>线损率绝对值达到 100%</translation>
    </message>
    <message>
        <source>readings were missed or late, and are not yet made up</source>
        <translation>漏抄或迟抄且尚未补齐</translation>
    </message>
    <message>
        <source>{files}: too few rows to train on. Training needs {needed_rows} rows with a usable rate, from {needed_assets} assets; there are {rows}, from {assets}.</source>
        <translation>{files}：行数太少，无法训练。至少需要 {needed_rows} 条有效线损率记录，且来自 {needed_assets} 个以上线路或台区；现有 {rows} 条，来自 {assets} 个。</translation>
    </message>
    <message>
        <source>{shortage} Rows set aside because {rule}: {count}.</source>
        <translation>{shortage}有 {count} 行因{rule}而未采用。</translation>
    </message>
    <message>
        <source>{shortage} Put those rows right, or use a saved model.</source>
        <translation>{shortage}请更正这些行，或使用已保存的模型。</translation>
    </message>
    <message>
        <source>{shortage} Add more data, or use a saved model.</source>
        <translation>{shortage}请补充数据，或使用已保存的模型。</translation>
    </message>
</context>
</TS>
