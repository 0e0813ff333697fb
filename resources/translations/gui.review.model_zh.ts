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
        <source>The plot and the table are of the same {rows:,} sound rows, with late energy put back.</source>
        <translation>图和表取自同样的 {rows:,} 条正常记录，已剔除抄表不同期的影响。</translation>
    </message>
    <message>
        <source>With no history to draw on, “{final}” rests on the features alone, as “{method}” does.</source>
        <translation>没有历史数据可参考，“{final}”与“{method}”一样只依据特征。</translation>
    </message>
    <message>
        <source>All clusters</source>
        <translation>全部聚类</translation>
    </message>
    <message>
        <source>What sets each cluster apart</source>
        <translation>各聚类的特点</translation>
    </message>
    <message>
        <source>Median, in standard deviations from the whole table's</source>
        <translation>中位数与全表中位数之差（标准差）</translation>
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
        <translation>越高越好。</translation>
    </message>
    <message>
        <source>Davies-Bouldin index</source>
        <translation>DB 指数</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>越低越好。</translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation>轮廓系数</translation>
    </message>
    <message>
        <source>Number of clusters</source>
        <translation>聚类数</translation>
    </message>
    <message>
        <source>Clusters in use: {count}. Any that was too small has joined its nearest.</source>
        <translation>采用 {count} 个聚类。过小的聚类已并入最相近的一个。</translation>
    </message>
    <message>
        <source>How far the reasonable rate follows each base model, on average over the cluster's rows.</source>
        <translation>合理线损率在多大程度上取决于各基模型（聚类内各记录的平均值）。</translation>
    </message>
    <message>
        <source>The weight of each base model</source>
        <translation>各基模型的实际权重</translation>
    </message>
    <message>
        <source>Mean weight (%)</source>
        <translation>平均权重(%)</translation>
    </message>
    <message>
        <source>Experts are small networks over the base models.</source>
        <translation>专家是以各基模型为输入的小型网络。</translation>
    </message>
    <message>
        <source>The gate's weight on each expert</source>
        <translation>门控对各专家的权重</translation>
    </message>
    <message>
        <source>Expert {number}</source>
        <translation>专家 {number}</translation>
    </message>
    <message>
        <source>Moved, so the gate is in use</source>
        <translation>已调整，门控生效</translation>
    </message>
    <message>
        <source>Kept its fixed blend</source>
        <translation>沿用固定权重</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>{name}: {state}</source>
        <translation>{name}：{state}</translation>
    </message>
    <message>
        <source>The model has no feature whose relevance can be measured.</source>
        <translation>模型中没有可衡量相关性的特征。</translation>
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
        <source>Kept out of the model: {columns}. Its card says why.</source>
        <translation>未用于模型的列：{columns}。原因见“模型说明”。</translation>
    </message>
    <message>
        <source>Relevance of each feature to the loss rate</source>
        <translation>各特征与线损率的相关性</translation>
    </message>
    <message>
        <source>Strength (0 is unrelated)</source>
        <translation>相关程度（0 为无关）</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散点图</translation>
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
        <source>Model card</source>
        <translation>模型说明</translation>
    </message>
    <message>
        <source>All rows are in one cluster, as they are in a small table.</source>
        <translation>数据较少，全部记录归为一个聚类。</translation>
    </message>
    <message>
        <source>“{method}” knows only the features. “{final}” also draws on each {asset}'s own history, never on the row itself, which is why it comes closer.</source>
        <translation>“{method}”只依据特征；“{final}”还参考各{asset}本身历史数据（不含该条记录），因此更接近。</translation>
    </message>
    <message>
        <source>Here, rows that were trained on are scored by cross-validation. Compare methods trains afresh and scores its own test rows, so its MAE differs.</source>
        <translation>参与过训练的记录按交叉验证计分。“方法对比”会重新训练，并用其自己的测试记录计分，所以误差数值不同。</translation>
    </message>
</context>
</TS>
