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
    <message>
        <source>The rate was {size} points above its sound level over {periods} periods, and the {members}' readings point to a meter.</source>
        <translation>线损率在 {periods} 个统计期内比正常水平高 {size} 个百分点，{members}电量指向具体电能表。</translation>
    </message>
    <message>
        <source>Inspect the suspected meter, its seals and its wiring first.</source>
        <translation>先核查疑似用户的电能表、封印和接线。</translation>
    </message>
    <message>
        <source>The rate was {size} points above its sound level over {periods} periods, but no {member}'s readings stand out.</source>
        <translation>线损率在 {periods} 个统计期内比正常水平高 {size} 个百分点，但各{member}电量均无明显异常。</translation>
    </message>
    <message>
        <source>Patrol the line for a hook-up that has no meter.</source>
        <translation>请沿线巡查有无私拉乱接的无表用电。</translation>
    </message>
    <message>
        <source>The excess follows the readings of a {member} that is filed under {partner}.</source>
        <translation>多损电量与档案挂在{partner}下的一个{member}的电量同步变化。</translation>
    </message>
    <message>
        <source>Check which {asset} feeds the suspected {member}, and correct the {mapping}.</source>
        <translation>核实疑似{member}实际由哪个{asset}供电，并更正{mapping}。</translation>
    </message>
    <message>
        <source>The deficit follows the readings of one {member}, and {partner} has the same energy in excess.</source>
        <translation>少损电量与一个{member}的电量同步变化，{partner}多损了同样的电量。</translation>
    </message>
    <message>
        <source>The deficit follows the readings of one {member}, so this {asset} does not seem to feed it.</source>
        <translation>少损电量与一个{member}的电量同步变化，其疑似不由本{asset}供电。</translation>
    </message>
    <message>
        <source>The rate was {size} points below its sound level over {periods} periods, and the {members}' readings point to an export.</source>
        <translation>线损率在 {periods} 个统计期内比正常水平低 {size} 个百分点，{members}电量显示有上网电量未计入。</translation>
    </message>
    <message>
        <source>Look for PV at the suspected {member}, and see that its export is counted in the supply.</source>
        <translation>核查疑似{member}有无光伏，并确认其上网电量已计入供电量。</translation>
    </message>
    <message>
        <source>A meter has gone unread for {periods} periods, and the excess is about its usual use.</source>
        <translation>有一只电能表已 {periods} 个统计期未采集，多损电量与其平时用电量相当。</translation>
    </message>
    <message>
        <source>Restore that meter's collection, or read it by hand.</source>
        <translation>恢复该表的采集，或现场补抄。</translation>
    </message>
</context>
</TS>
