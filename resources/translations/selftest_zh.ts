<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>The pass band's lower limit is above its upper limit.</source>
        <translation>合格区间的下限高于上限。</translation>
    </message>
    <message>
        <source>Judging the recorded rates</source>
        <translation>正在研判线损率</translation>
    </message>
    <message>
        <source>{file}: {normal} normal, {high} too high, {low} too low, {missing} missing.</source>
        <translation>{file}：正常 {normal} 条，偏高 {high} 条，偏低 {low} 条，缺失 {missing} 条。</translation>
    </message>
    <message>
        <source>{method} was skipped. {reason}</source>
        <translation>未运行“{method}”。{reason}</translation>
    </message>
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
</context>
</TS>
