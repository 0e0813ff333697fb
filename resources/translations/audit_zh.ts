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
        <translation>窃电或用户表故障</translation>
    </message>
    <message>
        <source>Wrong CT ratio</source>
        <translation>互感器倍率错误</translation>
    </message>
    <message>
        <source>Wrong customer mapping</source>
        <translation>线变/户变关系错误</translation>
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
        <translation>自身其他各期</translation>
    </message>
    <message>
        <source>No supplied energy was recorded. Check the head meter's readings.</source>
        <translation>没有供电量。请核查关口表（考核表）的表码。</translation>
    </message>
    <message>
        <source>No sold energy was recorded. Check the customers' readings.</source>
        <translation>没有售电量。请核查用户表的抄表数据。</translation>
    </message>
    <message>
        <source>No rate was recorded, and none can be worked out.</source>
        <translation>没有线损率，也无法由电量算出。</translation>
    </message>
    <message>
        <source>Sold energy is zero, so no customer's meter was read.</source>
        <translation>售电量为零，用户表均未抄到。</translation>
    </message>
    <message>
        <source>Only {figure}% of the readings were collected.</source>
        <translation>采集成功率仅为 {figure}%。</translation>
    </message>
    <message>
        <source>Supply reads {figure} times what the sales imply. Check the head meter's CT ratio and phases.</source>
        <translation>供电量是按售电量推算值的 {figure} 倍。请核查关口表的互感器倍率及是否缺相。</translation>
    </message>
    <message>
        <source>{partner} is off by about the same {figure} kWh the other way. Check which customers each one feeds.</source>
        <translation>{partner} 同期有方向相反、大小相近的偏差（约 {figure} kWh）。请核查两者的线变/户变关系。</translation>
    </message>
    <message>
        <source>Off by {figure} points, which the adjacent period cancels. Check the reading dates.</source>
        <translation>偏差 {figure} 个百分点，与相邻一期正负相抵。请核查抄表日期。</translation>
    </message>
    <message>
        <source>Overloaded: the mean load is {figure}% of capacity.</source>
        <translation>重载运行：平均负载率达 {figure}%。</translation>
    </message>
    <message>
        <source>The three phases are {figure}% out of balance.</source>
        <translation>三相不平衡度达 {figure}%。</translation>
    </message>
    <message>
        <source>The power factor is only {figure}.</source>
        <translation>功率因数仅为 {figure}。</translation>
    </message>
    <message>
        <source>Lightly loaded at {figure}% of capacity, so fixed losses weigh more.</source>
        <translation>轻载运行（平均负载率 {figure}%），固定损耗占比偏大。</translation>
    </message>
    <message>
        <source>A steady excess in {figure} periods that nothing else explains. Inspect the customers' meters.</source>
        <translation>已有 {figure} 期持续偏高，且无其他原因可以解释。请开展用电检查，核查用户表计。</translation>
    </message>
    <message>
        <source>A jump of {figure} points in this period alone. Check for readings that were missed.</source>
        <translation>仅本期突增 {figure} 个百分点。请核查是否有漏采、漏抄。</translation>
    </message>
    <message>
        <source>Steadily negative, {figure} points below the estimate. Look for unregistered PV or another source.</source>
        <translation>持续负损，比估计值低 {figure} 个百分点。请核查有无未建档的光伏或其他电源。</translation>
    </message>
    <message>
        <source>Off by {figure} points. One period cannot tell why; watch the next.</source>
        <translation>偏差 {figure} 个百分点。仅凭一期无法判断原因，请关注下一期。</translation>
    </message>
</context>
</TS>
