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
        <source>Stacked trees under a mixture of experts (Wang et al.)</source>
        <translation>混合专家树模型堆叠（王守相等，不含线损机理）</translation>
    </message>
    <message>
        <source>Stacking with GBDT on top</source>
        <translation>以 GBDT 为元模型的堆叠</translation>
    </message>
    <message>
        <source>A random forest per cluster</source>
        <translation>聚类随机森林</translation>
    </message>
    <message>
        <source>A bidirectional LSTM per cluster</source>
        <translation>聚类双向 LSTM</translation>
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
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Another feature</source>
        <translation>其他特征</translation>
    </message>
    <message>
        <source>Theft confirmed</source>
        <translation>查实窃电</translation>
    </message>
    <message>
        <source>Customer meter faulty</source>
        <translation>用户表计故障</translation>
    </message>
    <message>
        <source>Head meter or CT ratio wrong</source>
        <translation>总表或倍率有误</translation>
    </message>
    <message>
        <source>Mapping wrong</source>
        <translation>挂接关系有误</translation>
    </message>
    <message>
        <source>Generation not registered</source>
        <translation>发电未建档</translation>
    </message>
    <message>
        <source>Collection faulty</source>
        <translation>采集故障</translation>
    </message>
    <message>
        <source>Leakage or equipment defect</source>
        <translation>漏电或设备缺陷</translation>
    </message>
    <message>
        <source>Another fault</source>
        <translation>其他问题</translation>
    </message>
    <message>
        <source>No fault found</source>
        <translation>未发现问题</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>处理中</translation>
    </message>
    <message>
        <source>Overdue</source>
        <translation>已逾期</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>已办结</translation>
    </message>
    <message>
        <source>Too early to tell</source>
        <translation>待观察</translation>
    </message>
    <message>
        <source>Loss fell</source>
        <translation>线损已下降</translation>
    </message>
    <message>
        <source>Loss did not fall</source>
        <translation>线损未下降</translation>
    </message>
    <message>
        <source>Order number</source>
        <translation>工单编号</translation>
    </message>
    <message>
        <source>Assigned to</source>
        <translation>责任人</translation>
    </message>
    <message>
        <source>Due on</source>
        <translation>完成期限</translation>
    </message>
    <message>
        <source>Finding on site</source>
        <translation>现场核查结果</translation>
    </message>
    <message>
        <source>Energy billed back (kWh)</source>
        <translation>追补电量(kWh)</translation>
    </message>
    <message>
        <source>Action taken</source>
        <translation>处理措施</translation>
    </message>
    <message>
        <source>Inspected on</source>
        <translation>核查日期</translation>
    </message>
    <message>
        <source>Inspected by</source>
        <translation>核查人</translation>
    </message>
    <message>
        <source>Opening meter reading</source>
        <translation>起始示数</translation>
    </message>
    <message>
        <source>Closing meter reading</source>
        <translation>截止示数</translation>
    </message>
    <message>
        <source>Meter multiplier</source>
        <translation>综合倍率</translation>
    </message>
    <message>
        <source>Customer id</source>
        <translation>用户编号</translation>
    </message>
    <message>
        <source>Customer's name</source>
        <translation>用户名称</translation>
    </message>
    <message>
        <source>Meter id</source>
        <translation>电能表编号</translation>
    </message>
    <message>
        <source>Meter's use</source>
        <translation>计量点用途</translation>
    </message>
    <message>
        <source>Customer's energy (kWh)</source>
        <translation>用户电量(kWh)</translation>
    </message>
    <message>
        <source>Meter reading</source>
        <translation>电能表示数</translation>
    </message>
    <message>
        <source>Reverse meter reading</source>
        <translation>反向示数</translation>
    </message>
    <message>
        <source>Customer's capacity (kVA)</source>
        <translation>用户容量(kVA)</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>相别</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>经度</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>纬度</translation>
    </message>
    <message>
        <source>Transformer's longitude</source>
        <translation>配变经度</translation>
    </message>
    <message>
        <source>Transformer's latitude</source>
        <translation>配变纬度</translation>
    </message>
    <message>
        <source>Kind of curve</source>
        <translation>曲线类型</translation>
    </message>
    <message>
        <source>Power curve</source>
        <translation>功率曲线</translation>
    </message>
    <message>
        <source>PV power curve</source>
        <translation>光伏功率曲线</translation>
    </message>
    <message>
        <source>Phase A current curve</source>
        <translation>A相电流曲线</translation>
    </message>
    <message>
        <source>Phase B current curve</source>
        <translation>B相电流曲线</translation>
    </message>
    <message>
        <source>Phase C current curve</source>
        <translation>C相电流曲线</translation>
    </message>
    <message>
        <source>Rate put right</source>
        <translation>线损率已复常</translation>
    </message>
    <message>
        <source>Voltage transformer's ratio</source>
        <translation>电压互感器变比</translation>
    </message>
</context>
</TS>
