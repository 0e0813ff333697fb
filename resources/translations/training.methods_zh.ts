<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>The bidirectional LSTM reads each asset's periods in sequence, and few or none of these assets have more than one. Add more months or days, or choose another method.</source>
        <translation>双向 LSTM 要按顺序读取多个统计期的数据，而这些线路或台区大多只有一期。请补充更多月份或日期的数据，或选用其他方法。</translation>
    </message>
    <message>
        <source>Training the neural networks</source>
        <translation>正在训练神经网络</translation>
    </message>
    <message>
        <source>Growing trees</source>
        <translation>正在训练树模型</translation>
    </message>
    <message>
        <source>This method needs TensorFlow, which cannot run here because the processor lacks AVX. Choose another method.</source>
        <translation>该方法需要 TensorFlow，而本机处理器不支持 AVX 指令，无法运行。请另选方法。</translation>
    </message>
</context>
</TS>
