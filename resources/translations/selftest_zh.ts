<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>Checking: {part}</source>
        <translation>正在检查：{part}</translation>
    </message>
    <message>
        <source>Checking the window</source>
        <translation>正在检查窗口</translation>
    </message>
    <message>
        <source>There is no screen, so the window is drawn in memory.</source>
        <translation>没有显示器，窗口将在内存中绘制。</translation>
    </message>
    <message>
        <source>The self-test passed.</source>
        <translation>自检通过。</translation>
    </message>
    <message>
        <source>Checking a ledger, with customers' readings</source>
        <translation>正在检查工作台账和用户电量分析</translation>
    </message>
    <message>
        <source>Checking the workbook and the monthly report</source>
        <translation>正在检查工作簿和月度报告</translation>
    </message>
    <message>
        <source>Skipped, since this processor lacks AVX: {part}</source>
        <translation>处理器不支持 AVX，已跳过：{part}</translation>
    </message>
</context>
</TS>
