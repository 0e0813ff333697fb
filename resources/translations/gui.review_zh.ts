<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>Model accuracy</source>
        <translation>模型精度</translation>
    </message>
    <message>
        <source>Scores are from training, on sound rows that each model had not seen.</source>
        <translation>评分来自训练阶段，基于各模型未见过的可信记录。</translation>
    </message>
    <message>
        <source>All clusters</source>
        <translation>全部聚类</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>未标记</translation>
    </message>
    <message>
        <source>Known faulty</source>
        <translation>已核实异常</translation>
    </message>
    <message>
        <source>Known sound</source>
        <translation>已核实正常</translation>
    </message>
    <message>
        <source>Your mark</source>
        <translation>人工标记</translation>
    </message>
    <message>
        <source>When you train again, the model learns from sound rows and never from faulty ones.</source>
        <translation>重新训练时，标为正常的记录参与学习，标为异常的记录不参与。</translation>
    </message>
    <message>
        <source>Every period</source>
        <translation>所有期</translation>
    </message>
    <message>
        <source>What moved the estimate (points)</source>
        <translation>估计值的主要影响因素(百分点)</translation>
    </message>
    <message>
        <source>Select a row, or click a point, to see its details.</source>
        <translation>选中一条记录或点击图中的点，即可查看详情。</translation>
    </message>
    <message>
        <source>{verdict}  ·  by the band: {status}</source>
        <translation>{verdict}  ·  考核状态：{status}</translation>
    </message>
    <message>
        <source>Recorded: {recorded}
Reasonable: {estimate} ({low} to {high})</source>
        <translation>统计线损率：{recorded}
合理线损率：{estimate}（{low}～{high}）</translation>
    </message>
    <message>
        <source>This row is unlike anything in training, so its estimate is less sure.</source>
        <translation>该记录超出训练数据的范围，估计值仅供参考。</translation>
    </message>
    <message>
        <source>Suspected: {cause}</source>
        <translation>疑似原因：{cause}</translation>
    </message>
    <message>
        <source>Show its partner, {id}</source>
        <translation>查看关联对象 {id}</translation>
    </message>
    <message>
        <source>It is close to the typical rate.</source>
        <translation>与典型线损率接近。</translation>
    </message>
    <message>
        <source>Similar sound assets: {ids}</source>
        <translation>相似的正常对象：{ids}</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>聚类画像</translation>
    </message>
    <message>
        <source>Number of clusters</source>
        <translation>聚类数</translation>
    </message>
    <message>
        <source>Gate weights</source>
        <translation>门控权重</translation>
    </message>
    <message>
        <source>All rows are in one cluster, as they are when there are few assets.</source>
        <translation>全部记录同属一个聚类；线路或台区较少时不作细分。</translation>
    </message>
    <message>
        <source>What sets each cluster apart</source>
        <translation>各聚类的特征差异</translation>
    </message>
    <message>
        <source>Median, in standard deviations from the whole table's</source>
        <translation>中位数相对全表的偏离(标准差)</translation>
    </message>
    <message>
        <source>Medians</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Calinski-Harabasz index</source>
        <translation>CH 指数</translation>
    </message>
    <message>
        <source>Higher is better.</source>
        <translation>越大越好。</translation>
    </message>
    <message>
        <source>Davies-Bouldin index</source>
        <translation>DB 指数</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>越小越好。</translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation>轮廓系数</translation>
    </message>
    <message>
        <source>Clusters in use: {count}. Any that was too small has joined its nearest.</source>
        <translation>实际采用 {count} 个聚类；样本过少的聚类已并入最相近的聚类。</translation>
    </message>
    <message>
        <source>Experts are small networks over the base models. Where none has found a gain, the weights have no effect.</source>
        <translation>专家是建立在各基模型之上的小型网络。若各专家均未带来改进，这些权重不影响估计值。</translation>
    </message>
    <message>
        <source>The gate's weight on each expert</source>
        <translation>门控网络分配给各专家的权重</translation>
    </message>
    <message>
        <source>Mean weight (%)</source>
        <translation>平均权重(%)</translation>
    </message>
    <message>
        <source>Expert {number}</source>
        <translation>专家 {number}</translation>
    </message>
    <message>
        <source>The model has no feature whose relevance can be measured.</source>
        <translation>该模型没有可计算相关性的特征。</translation>
    </message>
    <message>
        <source>Maximal information coefficient (MIC)</source>
        <translation>最大信息系数(MIC)</translation>
    </message>
    <message>
        <source>Mutual information</source>
        <translation>互信息</translation>
    </message>
    <message>
        <source>Pearson correlation</source>
        <translation>皮尔逊相关系数</translation>
    </message>
    <message>
        <source>Left out, because they give the rate away: {columns}</source>
        <translation>以下各列可反推线损率，已排除：{columns}</translation>
    </message>
    <message>
        <source>Relevance of each feature to the loss rate</source>
        <translation>各特征与线损率的相关性</translation>
    </message>
    <message>
        <source>Strength (0 is unrelated)</source>
        <translation>相关程度(0 为无关)</translation>
    </message>
    <message>
        <source>Rates where most energy is at stake</source>
        <translation>疑似超损电量最多的单位的线损率</translation>
    </message>
    <message>
        <source>Rates by office</source>
        <translation>各单位线损率</translation>
    </message>
    <message>
        <source>Loss rate (%)</source>
        <translation>线损率(%)</translation>
    </message>
    <message>
        <source>Offices</source>
        <translation>供电单位</translation>
    </message>
    <message>
        <source>Double-click an office to see its rows.</source>
        <translation>双击某个单位，可查看其明细。</translation>
    </message>
    <message>
        <source>No office given</source>
        <translation>未注明单位</translation>
    </message>
    <message>
        <source>Visit first</source>
        <translation>优先核查</translation>
    </message>
    <message>
        <source>Show these rows</source>
        <translation>查看这些记录</translation>
    </message>
    <message>
        <source>Assets to visit, most excess energy first ({count:,})</source>
        <translation>优先核查对象（共 {count:,} 个，按超损电量排序）</translation>
    </message>
    <message>
        <source>No asset needs a visit.</source>
        <translation>没有需要核查的对象。</translation>
    </message>
    <message>
        <source>Overall loss rate {recorded}, reasonable {reasonable}</source>
        <translation>综合线损率 {recorded}，合理值 {reasonable}</translation>
    </message>
    <message>
        <source>{share} of rows are computable</source>
        <translation>可算率 {share}</translation>
    </message>
    <message>
        <source>{share} of those pass the band</source>
        <translation>合格率 {share}（占可算记录）</translation>
    </message>
    <message>
        <source>small negatives: {count:,}</source>
        <translation>小负损 {count:,} 条</translation>
    </message>
    <message>
        <source>Search by id, name, office or period</source>
        <translation>搜索编号、名称、单位或统计期</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>All but normal</source>
        <translation>全部非正常</translation>
    </message>
    <message>
        <source>Marked by me</source>
        <translation>人工标记的</translation>
    </message>
    <message>
        <source>All verdicts</source>
        <translation>全部研判结果</translation>
    </message>
    <message>
        <source>All causes</source>
        <translation>全部原因</translation>
    </message>
    <message>
        <source>All band statuses</source>
        <translation>全部考核状态</translation>
    </message>
    <message>
        <source>All offices</source>
        <translation>全部单位</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>全部明细</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>{shown:,} of {rows:,} rows</source>
        <translation>显示 {shown:,} 条，共 {rows:,} 条</translation>
    </message>
    <message>
        <source>Range level</source>
        <translation>区间置信水平</translation>
    </message>
    <message>
        <source>The share of sound rows that the range holds. A lower level flags more rows.</source>
        <translation>合理区间涵盖正常记录的比例。数值越低，判为异常的记录越多。</translation>
    </message>
    <message>
        <source>Pass band</source>
        <translation>合格区间</translation>
    </message>
    <message>
        <source>Top of the pass band</source>
        <translation>合格区间上限</translation>
    </message>
    <message>
        <source>Your utility's fixed band. A row's own limits come first.</source>
        <translation>本单位的固定考核区间。记录自带上下限时，以其为准。</translation>
    </message>
    <message>
        <source>Small negative from</source>
        <translation>小负损下限</translation>
    </message>
    <message>
        <source>Price per kWh</source>
        <translation>电价(元/kWh)</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>恢复默认</translation>
    </message>
    <message>
        <source>{asset}
{verdict}: recorded {recorded}, reasonable {estimate}</source>
        <translation>{asset}
{verdict}：统计值 {recorded}，合理值 {estimate}</translation>
    </message>
    <message>
        <source>Train again</source>
        <translation>重新训练</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散点图</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>误差分布</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>聚类</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Data report</source>
        <translation>数据报告</translation>
    </message>
    <message>
        <source>Rows marked: {faulty:,} faulty, {sound:,} sound. Train again for your marks to take effect.</source>
        <translation>已标记异常 {faulty:,} 条、正常 {sound:,} 条，重新训练后生效。</translation>
    </message>
</context>
</TS>
