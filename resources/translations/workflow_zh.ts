<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>Cannot write {file}: its name must end in {endings}.</source>
        <translation>无法写入 {file}：文件名必须以 {endings} 结尾。</translation>
    </message>
    <message>
        <source>Line-loss report</source>
        <translation>线损分析报告</translation>
    </message>
    <message>
        <source>Line-loss audit</source>
        <translation>线损核查</translation>
    </message>
    <message>
        <source>Matching the columns</source>
        <translation>正在识别数据列</translation>
    </message>
    <message>
        <source>The {assets} were not judged. {why}</source>
        <translation>未对{assets}进行研判。{why}</translation>
    </message>
</context>
</TS>
