<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>Set aside: a total or subtotal.</source>
        <translation>未读取：合计或小计行。</translation>
    </message>
    <message>
        <source>Set aside: the header, repeated.</source>
        <translation>未读取：重复的表头。</translation>
    </message>
    <message>
        <source>Set aside: a heading, remark or signature.</source>
        <translation>未读取：小标题、备注或签名行。</translation>
    </message>
    <message>
        <source>Set aside: no table with a header was found here.</source>
        <translation>未读取：此处没有带表头的表格。</translation>
    </message>
    <message>
        <source>Set aside: above the table's header.</source>
        <translation>未读取：位于表头之上。</translation>
    </message>
    <message>
        <source>Set aside: there are no rows under the header.</source>
        <translation>未读取：表头下没有数据行。</translation>
    </message>
    <message>
        <source>Blank cells were given the value above them.</source>
        <translation>空白单元格已按其上方的值填充。</translation>
    </message>
    <message>
        <source>The headings above the rows were taken as the offices.</source>
        <translation>已将各段上方的小标题作为单位名称。</translation>
    </message>
</context>
</TS>
