<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>row {numbers}</source>
        <translation>第 {numbers} 行</translation>
    </message>
    <message>
        <source>Stacked trees under a mixture of experts, as published</source>
        <translation>混合专家树模型堆叠（论文原法）</translation>
    </message>
    <message>
        <source>Stacking with GBDT on top</source>
        <translation>以 GBDT 为元模型的堆叠</translation>
    </message>
    <message>
        <source>A random forest per cluster</source>
        <translation>分簇随机森林</translation>
    </message>
    <message>
        <source>A bidirectional LSTM per cluster</source>
        <translation>分簇双向 LSTM</translation>
    </message>
    <message>
        <source>Cascaded neural networks</source>
        <translation>级联神经网络</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>统计期</translation>
    </message>
    <message>
        <source>Office</source>
        <translation>供电所</translation>
    </message>
    <message>
        <source>Substation or parent line</source>
        <translation>变电站或所属线路</translation>
    </message>
    <message>
        <source>Manager</source>
        <translation>责任人</translation>
    </message>
    <message>
        <source>Supplied energy (kWh)</source>
        <translation>供电量(kWh)</translation>
    </message>
    <message>
        <source>Sold energy (kWh)</source>
        <translation>售电量(kWh)</translation>
    </message>
    <message>
        <source>Lost energy (kWh)</source>
        <translation>损失电量(kWh)</translation>
    </message>
    <message>
        <source>Generated energy (kWh)</source>
        <translation>上网电量(kWh)</translation>
    </message>
    <message>
        <source>Reverse energy (kWh)</source>
        <translation>反向电量(kWh)</translation>
    </message>
    <message>
        <source>Recorded loss rate (%)</source>
        <translation>统计线损率(%)</translation>
    </message>
    <message>
        <source>Theoretical loss rate (%)</source>
        <translation>理论线损率(%)</translation>
    </message>
    <message>
        <source>Upper limit (%)</source>
        <translation>指标上限(%)</translation>
    </message>
    <message>
        <source>Lower limit (%)</source>
        <translation>指标下限(%)</translation>
    </message>
    <message>
        <source>Quality code</source>
        <translation>质量码</translation>
    </message>
    <message>
        <source>Collection rate (%)</source>
        <translation>采集成功率(%)</translation>
    </message>
    <message>
        <source>Operating status</source>
        <translation>运行状态</translation>
    </message>
    <message>
        <source>Line length (km)</source>
        <translation>线路长度(km)</translation>
    </message>
    <message>
        <source>Supply radius (m)</source>
        <translation>供电半径(m)</translation>
    </message>
    <message>
        <source>Transformer capacity (kVA)</source>
        <translation>配变容量(kVA)</translation>
    </message>
    <message>
        <source>Line commissioning date</source>
        <translation>线路投运日期</translation>
    </message>
    <message>
        <source>Transformer commissioning date</source>
        <translation>配变投运日期</translation>
    </message>
    <message>
        <source>Line age (years)</source>
        <translation>线路运行年限(年)</translation>
    </message>
    <message>
        <source>Transformer age (years)</source>
        <translation>配变运行年限(年)</translation>
    </message>
    <message>
        <source>Customers</source>
        <translation>用户数</translation>
    </message>
    <message>
        <source>Total customer capacity (kVA)</source>
        <translation>用户总容量(kVA)</translation>
    </message>
    <message>
        <source>Mean customer capacity (kVA)</source>
        <translation>户均容量(kVA)</translation>
    </message>
    <message>
        <source>Network type</source>
        <translation>网架结构</translation>
    </message>
    <message>
        <source>Urban or rural</source>
        <translation>城农网标识</translation>
    </message>
    <message>
        <source>PV share (%)</source>
        <translation>上网电量占比(%)</translation>
    </message>
    <message>
        <source>Single-phase share (%)</source>
        <translation>单相用户电量占比(%)</translation>
    </message>
    <message>
        <source>Residential share (%)</source>
        <translation>居民占比(%)</translation>
    </message>
    <message>
        <source>Far-end energy share (%)</source>
        <translation>末端电量占比(%)</translation>
    </message>
    <message>
        <source>Power factor</source>
        <translation>功率因数</translation>
    </message>
    <message>
        <source>Load rate (%)</source>
        <translation>负载率(%)</translation>
    </message>
    <message>
        <source>Peak load rate (%)</source>
        <translation>峰荷负载率(%)</translation>
    </message>
    <message>
        <source>Load shape factor</source>
        <translation>负荷形状系数</translation>
    </message>
    <message>
        <source>Three-phase imbalance (%)</source>
        <translation>三相不平衡度(%)</translation>
    </message>
    <message>
        <source>Voltage drop (%)</source>
        <translation>首末端压降(%)</translation>
    </message>
    <message>
        <source>Temperature (°C)</source>
        <translation>气温(°C)</translation>
    </message>
    <message>
        <source>Reactive energy (kvarh)</source>
        <translation>无功电量(kvarh)</translation>
    </message>
    <message>
        <source>Single-phase energy (kWh)</source>
        <translation>单相用户电量(kWh)</translation>
    </message>
    <message>
        <source>Peak load (kW)</source>
        <translation>峰荷功率(kW)</translation>
    </message>
    <message>
        <source>Physics and trees under a mixture of experts (default)</source>
        <translation>线损机理 + 混合专家树模型堆叠（默认）</translation>
    </message>
    <message>
        <source>feeder</source>
        <translation>线路</translation>
    </message>
    <message>
        <source>feeders</source>
        <translation>线路</translation>
    </message>
    <message>
        <source>transformer</source>
        <translation>配变</translation>
    </message>
    <message>
        <source>transformers</source>
        <translation>配变</translation>
    </message>
    <message>
        <source>transformer mapping</source>
        <translation>线变关系</translation>
    </message>
    <message>
        <source>district</source>
        <translation>台区</translation>
    </message>
    <message>
        <source>districts</source>
        <translation>台区</translation>
    </message>
    <message>
        <source>customer</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>customers</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>customer mapping</source>
        <translation>户变关系</translation>
    </message>
</context>
</TS>
