<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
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
        <translation>少损电量与一个{member}的电量同步变化，该{member}疑似不由本{asset}供电。</translation>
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
    <message>
        <source>Meter under-registering</source>
        <translation>电能表少计</translation>
    </message>
    <message>
        <source>Meter stopped</source>
        <translation>电能表停走</translation>
    </message>
    <message>
        <source>Meter bypassed at times</source>
        <translation>间歇绕表用电</translation>
    </message>
    <message>
        <source>Meter not being read</source>
        <translation>电能表未采集</translation>
    </message>
    <message>
        <source>Filed in the wrong place</source>
        <translation>档案挂接错误</translation>
    </message>
    <message>
        <source>Unregistered export</source>
        <translation>上网电量未建档</translation>
    </message>
    <message>
        <source>Suspected: the meter of {who} has missed about {share}% of the use from {first} to {last}, leaving about {energy} unbilled.</source>
        <translation>疑似 {who} 的电能表在 {first} 至 {last} 少计约 {share}%，漏计电量约 {energy}。</translation>
    </message>
    <message>
        <source>Suspected: the meter of {who} stood still from {first} to {last} while the loss rose by about its usual use, leaving about {energy} unbilled.</source>
        <translation>疑似 {who} 的电能表在 {first} 至 {last} 停走，同期多损电量与其平时用电量相当，漏计电量约 {energy}。</translation>
    </message>
    <message>
        <source>Suspected: the meter of {who} was bypassed {count} times from {first} to {last} (lately {latest}), when its reading fell and the loss rose, leaving about {energy} unbilled.</source>
        <translation>疑似 {who} 在 {first} 至 {last} 绕表用电 {count} 次（最近为 {latest}），每次表计电量下降、线损同时上升，漏计电量约 {energy}。</translation>
    </message>
    <message>
        <source>Suspected: the meter of {who} was not read from {first} to {last}, so about {energy} is missing from the sales.</source>
        <translation>疑似 {who} 的电能表在 {first} 至 {last} 未采集，售电量少统计约 {energy}。</translation>
    </message>
    <message>
        <source>Suspected: {who} was filed under {filed} but fed by {fed} from {first} to {last}, which put about {energy} in the wrong balance.</source>
        <translation>疑似 {who} 在 {first} 至 {last} 档案挂在{filed}，实际由{fed}供电，错计电量约 {energy}。</translation>
    </message>
    <message>
        <source>Suspected: {who} exported about {energy} from {first} to {last} that was not counted in the supply.</source>
        <translation>疑似 {who} 在 {first} 至 {last} 有约 {energy} 上网电量未计入供电量。</translation>
    </message>
    <message>
        <source>{name} ({id})</source>
        <translation>{name}（{id}）</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>another {asset}</source>
        <translation>其他{asset}</translation>
    </message>
</context>
</TS>
