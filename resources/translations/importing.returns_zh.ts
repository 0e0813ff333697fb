<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>Read as a crew's findings, which are never features. Lines filled in: {count}.</source>
        <translation>已按核查结果读取，不作为特征。已填写 {count} 行。</translation>
    </message>
    <message>
        <source>“{cell}” could not be read, and was kept as a remark.</source>
        <translation>无法识别“{cell}”，已作为备注保留。</translation>
    </message>
</context>
</TS>
