<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>The bidirectional LSTM reads each asset's periods in sequence, and few or none of these assets have more than one. Add more months or days, or choose another method.</source>
        <translation>双向 LSTM 需要按顺序读取每个对象的多期数据，而这些对象大多只有一期。请补充更多月份或日期的数据，或选用其他方法。</translation>
    </message>
    <message>
        <source>Training the neural networks</source>
        <translation>正在训练神经网络</translation>
    </message>
    <message>
        <source>Growing trees</source>
        <translation>正在训练树模型</translation>
    </message>
</context>
</TS>
