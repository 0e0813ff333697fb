<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>Preparing the features</source>
        <translation>正在整理特征</translation>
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
        <source>Training the mixtures of experts</source>
        <translation>正在训练混合专家模型</translation>
    </message>
</context>
</TS>
