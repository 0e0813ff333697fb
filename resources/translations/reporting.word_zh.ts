<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>Table {number}. {caption}</source>
        <translation>表{number}　{caption}</translation>
    </message>
    <message>
        <source>Figure {number}. {caption}</source>
        <translation>图{number}　{caption}</translation>
    </message>
    <message>
        <source>Prepared by: {name}</source>
        <translation>编制：{name}</translation>
    </message>
    <message>
        <source>Reviewed by: {name}</source>
        <translation>审核：{name}</translation>
    </message>
    <message>
        <source>Approved by: {name}</source>
        <translation>批准：{name}</translation>
    </message>
    <message>
        <source>Signature:</source>
        <translation>签字：</translation>
    </message>
    <message>
        <source>the year {year}</source>
        <translation>{year}年</translation>
    </message>
    <message>
        <source>Q{quarter} {year}</source>
        <translation>{year}年第{quarter}季度</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{year}年{month}月</translation>
    </message>
    <message>
        <source>{day} {month} {year}</source>
        <translation>{year}年{month}月{day}日</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first}至{last}</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others}和{last}</translation>
    </message>
</context>
</TS>
