<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>Order {order} has a finding. Clear that before you cancel it.</source>
        <translation>工单 {order} 已有核查结果。请先清除核查结果，再撤销工单。</translation>
    </message>
    <message>
        <source>The ledger has no order {order}.</source>
        <translation>工作台账中没有工单 {order}。</translation>
    </message>
    <message>
        <source>Order {order} stays open: its finding is blank or unclear. Choose one for it.</source>
        <translation>工单 {order} 的核查结果为空或不明确，尚未办结。请为它选择核查结果。</translation>
    </message>
    <message>
        <source>Order {order} stands on several lines that differ. The last was taken.</source>
        <translation>工单 {order} 出现在多行且内容不同，已采用最后一行。</translation>
    </message>
    <message>
        <source>The line has a finding, but neither an order's number nor an id.</source>
        <translation>该行填有核查结果，但既没有工单编号，也没有编号。</translation>
    </message>
    <message>
        <source>The ledger has no feeder or district {id} at that period.</source>
        <translation>工作台账的该统计期中没有线路或台区 {id}。</translation>
    </message>
    <message>
        <source>Order {order} is for {asset}, not {id}.</source>
        <translation>工单 {order} 对应的是 {asset}，而不是 {id}。</translation>
    </message>
</context>
</TS>
