<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Too high</source>
        <translation>偏高</translation>
    </message>
    <message>
        <source>Too low</source>
        <translation>偏低</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>High loss</source>
        <translation>高损</translation>
    </message>
    <message>
        <source>Negative loss</source>
        <translation>负损</translation>
    </message>
    <message>
        <source>Not computable</source>
        <translation>不可算</translation>
    </message>
    <message>
        <source>Theft or a failed customer meter</source>
        <translation>窃电或用户表计故障</translation>
    </message>
    <message>
        <source>Wrong CT ratio</source>
        <translation>互感器倍率错误</translation>
    </message>
    <message>
        <source>Wrong customer mapping</source>
        <translation>户变关系错误</translation>
    </message>
    <message>
        <source>Reading dates differ</source>
        <translation>抄表不同期</translation>
    </message>
    <message>
        <source>Collection gap</source>
        <translation>采集缺失</translation>
    </message>
    <message>
        <source>Unregistered generation</source>
        <translation>未建档电源</translation>
    </message>
    <message>
        <source>Technical loss</source>
        <translation>技术线损</translation>
    </message>
    <message>
        <source>Missing data</source>
        <translation>数据缺失</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>原因待查</translation>
    </message>
    <message>
        <source>Its other periods</source>
        <translation>本身历史数据</translation>
    </message>
    <message>
        <source>Wrong transformer mapping</source>
        <translation>线变关系错误</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Ongoing</source>
        <translation>持续</translation>
    </message>
    <message>
        <source>Recurring</source>
        <translation>反复</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>已恢复</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>现场核查</translation>
    </message>
    <message>
        <source>Desk check</source>
        <translation>档案核对</translation>
    </message>
    <message>
        <source>Fix collection</source>
        <translation>采集消缺</translation>
    </message>
    <message>
        <source>Nothing to do</source>
        <translation>无需处理</translation>
    </message>
    <message>
        <source>Known faulty</source>
        <translation>已核实异常</translation>
    </message>
    <message>
        <source>Known sound</source>
        <translation>已核实正常</translation>
    </message>
    <message>
        <source>{group} {name}: {high} of its {count} {assets} run high together, typically by {size:.1f} points{energy}. Look for a common cause in its reading, billing or inspections.</source>
        <translation>{group}“{name}”：所辖{assets}同时偏高的占 {high}/{count}，一般高出 {size:.1f} 个百分点{energy}。请从抄表、核算或用电检查中查找共同原因。</translation>
    </message>
    <message>
        <source> ({energy} in all)</source>
        <translation>（合计 {energy}）</translation>
    </message>
    <message>
        <source>Typical rate</source>
        <translation>典型线损率</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
</context>
</TS>
