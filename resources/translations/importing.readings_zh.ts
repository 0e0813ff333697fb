<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>{readings} readings of {customers} customers were read, from {first} to {last}.</source>
        <translation>已读取 {customers} 个用户的 {readings} 条电量数据，自 {first} 至 {last}。</translation>
    </message>
    <message>
        <source>{file} does not say which feeder or district each customer is in. Add that column, or a customer archive.</source>
        <translation>{file} 未注明各用户所属的线路或台区。请加上该列，或一并导入用户档案。</translation>
    </message>
    <message>
        <source>Set aside: {count} meters name no asset.</source>
        <translation>未读取：{count} 只电能表未注明所属线路或台区。</translation>
    </message>
    <message>
        <source>Set aside: meters of generation, which are no part of the balance.</source>
        <translation>未读取：发电表，其电量不参与线损计算。</translation>
    </message>
    <message>
        <source>Meter readings of one day give no energy. Give those of the day before as well.</source>
        <translation>只有一天的示数，无法算出电量。请一并提供前一天的示数。</translation>
    </message>
    <message>
        <source>The loss table has no rows for these assets of the readings: {assets}.</source>
        <translation>用户电量中的下列线路或台区不在线损表中：{assets}。</translation>
    </message>
    <message>
        <source>The readings cover none of the loss table's periods, so they name no customer there.</source>
        <translation>用户电量未覆盖线损表的任何统计期，无法据此排查疑似用户。</translation>
    </message>
    <message>
        <source>The customers' readings do not add up to the sales of {count} assets: {assets}. Some customers or multipliers may be missing.</source>
        <translation>{count} 个线路或台区的用户电量之和与售电量不符：{assets}。可能缺少部分用户或倍率。</translation>
    </message>
    <message>
        <source>The supplied and sold energy were worked out from the meters' readings.</source>
        <translation>供电量和售电量由各电能表的电量算出。</translation>
    </message>
    <message>
        <source>{count} assets have no head meter among the readings, and are left out.</source>
        <translation>{count} 个线路或台区的电量数据中没有考核表，未参与分析。</translation>
    </message>
    <message>
        <source>Set aside: the row has more or fewer cells than the header.</source>
        <translation>未读取：该行的列数与表头不一致。</translation>
    </message>
    <message>
        <source>{asset} has no meter {meter} among its readings.</source>
        <translation>{asset}的电量数据中没有电能表 {meter}。</translation>
    </message>
    <message>
        <source>The head meter is among the readings of {count} assets, such as {meter} of {asset}.</source>
        <translation>{count} 个线路或台区的电量数据中含有考核表，如{asset}的 {meter}。</translation>
    </message>
    <message>
        <source>Yes: the meter that counts about as much as all the others together</source>
        <translation>含有：电量约等于其余各表之和的那只表</translation>
    </message>
    <message>
        <source>No: they are all customers</source>
        <translation>不含：全部是用户表</translation>
    </message>
    <message>
        <source>Do the readings include the head meters?</source>
        <translation>用户电量数据中是否含有考核表？</translation>
    </message>
    <message>
        <source>{meter}: {energy} kWh in all</source>
        <translation>{meter}：合计 {energy} kWh</translation>
    </message>
    <message>
        <source>Which is the head meter of {asset}?</source>
        <translation>{asset}的考核表是哪一只？</translation>
    </message>
    <message>
        <source>None of them</source>
        <translation>都不是</translation>
    </message>
    <message>
        <source>Set aside: no column is given as the customer, or as their energy.</source>
        <translation>未读取：未指定用户编号列或用电量列。</translation>
    </message>
    <message>
        <source>In {file}, a spreadsheet has cut the customers' ids to their first digits. Export them as text.</source>
        <translation>{file} 中的用户编号已被表格软件截成科学记数法。请按文本格式重新导出。</translation>
    </message>
    <message>
        <source>Set aside: the row names no customer.</source>
        <translation>未读取：该行没有用户编号。</translation>
    </message>
    <message>
        <source>Read as blank: not a number.</source>
        <translation>不是数字，按空值处理。</translation>
    </message>
    <message>
        <source>Set aside: the reading has no date.</source>
        <translation>未读取：该电量没有日期。</translation>
    </message>
    <message>
        <source>Set aside: a later row gives this reading again.</source>
        <translation>未读取：后面的行再次给出了该电量。</translation>
    </message>
    <message>
        <source>{file} is too large: customers times periods may come to {limit} at most. Give fewer of either.</source>
        <translation>{file} 过大：用户数乘以统计期数最多为 {limit}。请减少用户或统计期。</translation>
    </message>
</context>
</TS>
