<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>Preview</source>
        <translation>数据预览</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>数据列</translation>
    </message>
    <message>
        <source>Data report</source>
        <translation>数据报告</translation>
    </message>
    <message>
        <source>Deduct reverse energy from supply, not add it to sales</source>
        <translation>反向电量从供电量中扣除，而不计入售电量</translation>
    </message>
    <message>
        <source>Average each asset's periods into one row</source>
        <translation>将每个对象的各期数据平均为一条记录</translation>
    </message>
    <message>
        <source>Check the columns</source>
        <translation>核对数据列</translation>
    </message>
    <message>
        <source>Import options</source>
        <translation>导入选项</translation>
    </message>
    <message>
        <source>Columns to look at: {count}. They are marked with “?”; correct any that is wrong.</source>
        <translation>有 {count} 列需要确认，已用“?”标出；如识别有误，请更正。</translation>
    </message>
    <message>
        <source>Data report ({count})</source>
        <translation>数据报告 ({count})</translation>
    </message>
    <message>
        <source>Nothing needs your decision. The columns will be remembered for next month.</source>
        <translation>各列均已识别，无需确认。对应关系将被记住，下月可直接使用。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Transformer districts: {assets:,}; rows: {rows:,}</source>
        <translation>台区 {assets:,} 个，记录 {rows:,} 条</translation>
    </message>
    <message>
        <source>Feeders: {assets:,}; rows: {rows:,}</source>
        <translation>线路 {assets:,} 条，记录 {rows:,} 条</translation>
    </message>
    <message>
        <source>Folds split by asset</source>
        <translation>按线路/台区分折交叉验证</translation>
    </message>
    <message>
        <source>Ten folds at 7:2:1, as published</source>
        <translation>十折、7:2:1 划分（论文做法）</translation>
    </message>
    <message>
        <source>The latest periods</source>
        <translation>以最近几期作测试集</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>验证方式</translation>
    </message>
    <message>
        <source>Every method that the data allows, and the papers' baselines, are trained on the same folds and scored on the same rows. A thousand rows take about a minute.</source>
        <translation>数据条件允许的各种方法和论文中的对照模型，按相同的分折训练，用相同的记录评分。一千条记录约需一分钟。</translation>
    </message>
    <message>
        <source>Compare again</source>
        <translation>重新对比</translation>
    </message>
    <message>
        <source>Save the comparison…</source>
        <translation>保存对比结果…</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排名图</translation>
    </message>
    <message>
        <source>One method</source>
        <translation>单个方法</translation>
    </message>
    <message>
        <source>{method} was skipped. {reason}</source>
        <translation>未运行“{method}”。{reason}</translation>
    </message>
    <message>
        <source>Compare methods</source>
        <translation>方法对比</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>开始对比</translation>
    </message>
    <message>
        <source>Lowest MAE among the methods: {method}</source>
        <translation>平均绝对误差最小的方法：{method}</translation>
    </message>
    <message>
        <source>Choose this method</source>
        <translation>选用该方法</translation>
    </message>
    <message>
        <source>Each base model; simple and particle-swarm weighting; linear regression; SVR; a single network; and the published stack without clustering.</source>
        <translation>各基模型；简单加权与粒子群加权；线性回归；支持向量回归；单个神经网络；不分聚类的论文模型。</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Baselines</source>
        <translation>对照模型</translation>
    </message>
    <message>
        <source>Ranking of methods</source>
        <translation>方法排名</translation>
    </message>
    <message>
        <source>MAE in points: lower is better</source>
        <translation>平均绝对误差(百分点)，越小越好</translation>
    </message>
    <message>
        <source>Recorded {recorded:.2f}%, estimated {estimate:.2f}%</source>
        <translation>统计值 {recorded:.2f}%，估计值 {estimate:.2f}%</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Save the workbook</source>
        <translation>保存工作簿</translation>
    </message>
    <message>
        <source>The workbook will be saved in {folder}</source>
        <translation>工作簿将保存到 {folder}</translation>
    </message>
    <message>
        <source>Save the results</source>
        <translation>导出结果</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation>打开所在文件夹</translation>
    </message>
    <message>
        <source>No program on this computer opens {file}.</source>
        <translation>本机没有可以打开 {file} 的程序。</translation>
    </message>
    <message>
        <source>Save a workbook per office…</source>
        <translation>按供电单位分别保存…</translation>
    </message>
    <message>
        <source>Save the workbook as…</source>
        <translation>工作簿另存为…</translation>
    </message>
    <message>
        <source>Summary, inspection list, all rows, offices, accuracy and the data report. Opens in Excel and WPS.</source>
        <translation>含总览、核查清单、全部明细、分单位汇总、模型精度和数据报告，Excel 和 WPS 均可打开。</translation>
    </message>
    <message>
        <source>Each holds only its own office's rows, ready to forward. It needs an office column.</source>
        <translation>每个单位一份工作簿，只含本单位的记录，可直接下发。表中须有供电单位列。</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>另存为 CSV…</translation>
    </message>
    <message>
        <source>One line for each row, for other programs to read.</source>
        <translation>每条记录一行，供其他系统读取。</translation>
    </message>
    <message>
        <source>Save the model…</source>
        <translation>保存模型…</translation>
    </message>
    <message>
        <source>Judges next month's files without training. It holds asset ids and their figures.</source>
        <translation>下月无需训练即可直接研判。模型中含有线路/台区编号及其数据。</translation>
    </message>
    <message>
        <source>Open the workbook</source>
        <translation>打开工作簿</translation>
    </message>
    <message>
        <source>{file} and {count} more</source>
        <translation>{file} 及另外 {count} 个文件</translation>
    </message>
    <message>
        <source>Which loss rates are wrong, and where should a crew go first?</source>
        <translation>哪些线损率异常？应该先查哪里？</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>Recent models</source>
        <translation>最近的模型</translation>
    </message>
    <message>
        <source>No export at hand? Fill in a blank workbook:</source>
        <translation>没有系统导出的报表？可以填写空白模板：</translation>
    </message>
    <message>
        <source>Save a feeder template…</source>
        <translation>保存线路模板…</translation>
    </message>
    <message>
        <source>Save a district template…</source>
        <translation>保存台区模板…</translation>
    </message>
    <message>
        <source>Drop your line-loss export here</source>
        <translation>把线损报表拖到这里</translation>
    </message>
    <message>
        <source>Excel, WPS or CSV, just as it was saved. Your files are never changed.</source>
        <translation>支持 Excel、WPS 和 CSV，导出后无需整理。原文件不会被改动。</translation>
    </message>
    <message>
        <source>Several months, a transformer ledger and a customer archive can go in together.</source>
        <translation>多个月份的报表、配变台账和用户档案可以一并导入。</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>试用示例数据</translation>
    </message>
    <message>
        <source>One month of simulated feeders</source>
        <translation>一个月的线路仿真数据</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Load a model…</source>
        <translation>载入模型…</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Open now: {files}</source>
        <translation>当前文件：{files}</translation>
    </message>
    <message>
        <source>Train on these files</source>
        <translation>用当前数据训练</translation>
    </message>
    <message>
        <source>Use a saved model</source>
        <translation>使用已保存的模型</translation>
    </message>
    <message>
        <source>Train or choose a model</source>
        <translation>训练或选用模型</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Number of clusters</source>
        <translation>聚类数</translation>
    </message>
    <message>
        <source>Use the papers' model sizes, however slow</source>
        <translation>采用论文中的模型规模（可能很慢）</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>交叉验证折数</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Compare the methods on this data</source>
        <translation>用当前数据对比各方法</translation>
    </message>
    <message>
        <source>Expert settings</source>
        <translation>高级设置</translation>
    </message>
    <message>
        <source>The model learns the reasonable rate from the sound rows. It finds the faulty ones and leaves them out by itself, so the files need no cleaning.</source>
        <translation>模型从可信记录中学习合理线损率，并自动识别、剔除异常记录，无需事先清洗数据。</translation>
    </message>
    <message>
        <source>A model saved in an earlier month judges these files in seconds.</source>
        <translation>用以往月份保存的模型，几秒钟即可完成研判。</translation>
    </message>
    <message>
        <source>Now choose the files to judge.</source>
        <translation>请选择需要研判的文件。</translation>
    </message>
    <message>
        <source>The results are ready.</source>
        <translation>结果已生成。</translation>
    </message>
    <message>
        <source>The columns were read as last time. Go back to check them.</source>
        <translation>已沿用上次的数据列设置，如需核对请点“上一步”。</translation>
    </message>
    <message>
        <source>Apply the model</source>
        <translation>应用模型</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>开始训练</translation>
    </message>
    <message>
        <source>These results have been saved.</source>
        <translation>当前结果已保存。</translation>
    </message>
    <message>
        <source>Your column</source>
        <translation>原表列名</translation>
    </message>
    <message>
        <source>First values</source>
        <translation>数据示例</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>识别为</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>计量单位</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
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
        <source>Unit of {column}</source>
        <translation>{column} 的单位</translation>
    </message>
</context>
</TS>
