<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>Have the missing readings collected, and check the concentrator.</source>
        <translation>请补抄漏抄的表计，并检查集中器。</translation>
    </message>
    <message>
        <source>Only {figure}% of the readings were collected.</source>
        <translation>采集成功率仅为 {figure}%。</translation>
    </message>
    <message>
        <source>Sold energy is zero, so no meter was read.</source>
        <translation>售电量为零，所有表计均未抄到。</translation>
    </message>
    <message>
        <source>Readings that were missed just before were made up in this period.</source>
        <translation>此前漏抄的电量计入了本期。</translation>
    </message>
    <message>
        <source>The rate jumped by {size} points, as it does when readings are missed.</source>
        <translation>线损率突增 {size} 个百分点，符合漏抄的特征。</translation>
    </message>
    <message>
        <source>Check that every meter was read. If all were, inspect the meters and the line.</source>
        <translation>请先确认是否全部抄到；若已抄全，再现场检查表计和线路。</translation>
    </message>
    <message>
        <source>The supply reads {figure} times what the sales imply.</source>
        <translation>供电量是按售电量推算值的 {figure} 倍。</translation>
    </message>
    <message>
        <source>Check the head meter's multiplier against its CT, then its three phases.</source>
        <translation>请先核对考核表倍率与互感器变比，再检查三相电压和电流。</translation>
    </message>
    <message>
        <source>The head meter records only {figure}% of what the sales imply.</source>
        <translation>考核表电量只有按售电量推算值的 {figure}%。</translation>
    </message>
    <message>
        <source>Check the head meter's multiplier, then whether it has stopped or lost its voltage.</source>
        <translation>请先核对考核表倍率，再检查是否停走或失压。</translation>
    </message>
    <message>
        <source>The rate was {size} points below its sound level, and no other {asset} gained that energy.</source>
        <translation>线损率比正常水平低 {size} 个百分点，且没有其他{asset}多损相应电量。</translation>
    </message>
    <message>
        <source>Look for unregistered PV or another source.</source>
        <translation>请排查未建档的光伏或其他电源。</translation>
    </message>
    <message>
        <source>Check the {mapping} between the two.</source>
        <translation>请核对两者的{mapping}。</translation>
    </message>
    <message>
        <source>The rate was {size} points from its sound level, as when {members} are filed under the wrong {asset}.</source>
        <translation>线损率偏离正常水平 {size} 个百分点，符合{members}挂错{asset}的特征。</translation>
    </message>
    <message>
        <source>Check its {mapping}, beginning with recent changes.</source>
        <translation>请核对{mapping}，先查近期变更。</translation>
    </message>
    <message>
        <source>Compare the dates on which the head meter and the {members} were read.</source>
        <translation>请核对考核表与各{members}的抄表日期。</translation>
    </message>
    <message>
        <source>Off by {size} points, which the periods beside it cancel.</source>
        <translation>偏差 {size} 个百分点，与相邻统计期相互抵消。</translation>
    </message>
    <message>
        <source>Off by {size} points, as when meters are read early or late.</source>
        <translation>偏差 {size} 个百分点，符合提前或延后抄表的特征。</translation>
    </message>
    <message>
        <source>Overloaded: the mean load is {figure}% of capacity.</source>
        <translation>重载运行：平均负载率达 {figure}%。</translation>
    </message>
    <message>
        <source>Shift load or add capacity.</source>
        <translation>建议转移负荷或增容。</translation>
    </message>
    <message>
        <source>The three phases are {figure}% out of balance.</source>
        <translation>三相不平衡度达 {figure}%。</translation>
    </message>
    <message>
        <source>Rebalance the phases.</source>
        <translation>建议调整三相负荷。</translation>
    </message>
    <message>
        <source>The power factor is only {figure}.</source>
        <translation>功率因数仅为 {figure}。</translation>
    </message>
    <message>
        <source>Check the reactive compensation.</source>
        <translation>请检查无功补偿装置。</translation>
    </message>
    <message>
        <source>Lightly loaded at {figure}% of capacity, so fixed losses weigh more.</source>
        <translation>轻载运行（平均负载率 {figure}%），固定损耗占比偏大。</translation>
    </message>
    <message>
        <source>See whether idle transformers can be switched out.</source>
        <translation>请核实能否停运空载配变。</translation>
    </message>
    <message>
        <source>Inspect the {members}' meters and seals, and patrol the line for hook-ups.</source>
        <translation>请检查各{members}的表计和封印，并巡线查找私拉乱接。</translation>
    </message>
    <message>
        <source>The rate was {size} points above its sound level over {periods} periods, and was not made up.</source>
        <translation>线损率在 {periods} 个统计期内平均比正常水平高 {size} 个百分点，且电量未见补回。</translation>
    </message>
    <message>
        <source>The rate is {size} points above its sound level.</source>
        <translation>线损率比正常水平高 {size} 个百分点。</translation>
    </message>
    <message>
        <source>{partner} is off the other way by about the same energy, {energy}, over the same time.</source>
        <translation>同一时段内，{partner} 出现方向相反、大小相近的偏差（{energy}）。</translation>
    </message>
</context>
</TS>
