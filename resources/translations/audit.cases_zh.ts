<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>Visits</source>
        <translation>现场核查</translation>
    </message>
    <message>
        <source>Desk checks</source>
        <translation>档案核对</translation>
    </message>
    <message>
        <source>Collection problems</source>
        <translation>采集消缺</translation>
    </message>
    <message>
        <source>Recovered or found sound</source>
        <translation>已恢复或已排除</translation>
    </message>
    <message>
        <source>No supplied energy was recorded.</source>
        <translation>没有供电量记录。</translation>
    </message>
    <message>
        <source>Check the head meter's readings.</source>
        <translation>请检查考核表的采集情况。</translation>
    </message>
    <message>
        <source>No sold energy was recorded.</source>
        <translation>没有售电量记录。</translation>
    </message>
    <message>
        <source>Check the {members}' readings.</source>
        <translation>请检查各{members}的抄表情况。</translation>
    </message>
    <message>
        <source>No rate was recorded, and none can be worked out.</source>
        <translation>没有线损率，也无法由电量算出。</translation>
    </message>
    <message>
        <source>Check the export.</source>
        <translation>请核对导出的数据。</translation>
    </message>
    <message>
        <source>Off by {size} points, too little or too briefly for a lasting fault.</source>
        <translation>偏差 {size} 个百分点，幅度小或时间短，尚不构成持续异常。</translation>
    </message>
    <message>
        <source>Check the period's readings.</source>
        <translation>请核对当期抄表数据。</translation>
    </message>
    <message>
        <source>Also possible: {causes}.</source>
        <translation>也可能是：{causes}。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>First check that every meter was read on time.</source>
        <translation>先确认各表计均已按时抄到。</translation>
    </message>
    <message>
        <source>It has since returned to its sound level.</source>
        <translation>此后已恢复正常水平。</translation>
    </message>
    <message>
        <source>It was found sound, and has not changed since.</source>
        <translation>经核查属正常，此后没有变化。</translation>
    </message>
</context>
</TS>
