<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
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
