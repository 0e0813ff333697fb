<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>1  Files</source>
        <translation>1  选择文件</translation>
    </message>
    <message>
        <source>2  Columns</source>
        <translation>2  核对数据列</translation>
    </message>
    <message>
        <source>3  Model</source>
        <translation>3  训练模型</translation>
    </message>
    <message>
        <source>4  Review</source>
        <translation>4  查看结果</translation>
    </message>
    <message>
        <source>5  Export</source>
        <translation>5  导出结果</translation>
    </message>
    <message>
        <source>Compare methods</source>
        <translation>方法对比</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>{step}… {seconds} s</source>
        <translation>{step}… 已用 {seconds} 秒</translation>
    </message>
    <message>
        <source>Data report</source>
        <translation>数据报告</translation>
    </message>
    <message>
        <source>Nothing was set aside, and nothing had to be assumed.</source>
        <translation>没有剔除任何数据，也未作任何假定。</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 工作簿</translation>
    </message>
    <message>
        <source>CSV file</source>
        <translation>CSV 文件</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Lossrate model</source>
        <translation>线损模型</translation>
    </message>
    <message>
        <source>Lossrate Desktop</source>
        <translation>Lossrate 线损分析</translation>
    </message>
    <message>
        <source>Choose files</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Load a model</source>
        <translation>载入模型</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Something went wrong that should not have. Your work is still here, and you can go on.

The details are in {file}.</source>
        <translation>程序遇到意外错误。已有的数据和结果都还在，可以继续操作。

详细信息已记入 {file}。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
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
        <source>Try the sample</source>
        <translation>试用示例数据</translation>
    </message>
    <message>
        <source>Save the workbook as…</source>
        <translation>工作簿另存为…</translation>
    </message>
    <message>
        <source>Save the model…</source>
        <translation>保存模型…</translation>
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
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Language (语言)</source>
        <translation>语言 (Language)</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>使用手册</translation>
    </message>
    <message>
        <source>Open the log&apos;s folder</source>
        <translation>打开日志文件夹</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Lossrate Desktop {version}

Estimates what each line-loss rate should be, and finds the recorded rates that are wrong. It works offline: your data never leaves this computer.</source>
        <translation>Lossrate 线损分析 {version}

估算每条线路、每个台区的合理线损率，找出异常的统计线损率。全程离线运行，数据不会离开本机。</translation>
    </message>
    <message>
        <source>Transformer districts: {assets:,}; rows: {rows:,}; rows found sound: {trusted:,}</source>
        <translation>台区 {assets:,} 个，记录 {rows:,} 条，其中可信记录 {trusted:,} 条</translation>
    </message>
    <message>
        <source>Feeders: {assets:,}; rows: {rows:,}; rows found sound: {trusted:,}</source>
        <translation>线路 {assets:,} 条，记录 {rows:,} 条，其中可信记录 {trusted:,} 条</translation>
    </message>
    <message>
        <source>MAE {mae:.3f} and RMSE {rmse:.3f} points, on sound rows that it had not seen. Skill {skill:.2f}, where 0 is no better than the median rate and 1 is perfect.</source>
        <translation>在未参与训练的可信记录上，平均绝对误差 {mae:.3f} 个百分点，均方根误差 {rmse:.3f} 个百分点。技巧评分 {skill:.2f}（0 表示与直接取中位数相当，1 表示完全准确）。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Trained</source>
        <translation>训练时间</translation>
    </message>
    <message>
        <source>{when:%Y-%m-%d %H:%M}, by version {version}</source>
        <translation>{when:%Y-%m-%d %H:%M}，软件版本 {version}</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>统计期</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>聚类</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>数据列</translation>
    </message>
    <message>
        <source>Left out as giving the rate away</source>
        <translation>因可反推线损率而排除</translation>
    </message>
    <message>
        <source>Confidentiality</source>
        <translation>保密提示</translation>
    </message>
    <message>
        <source>The model holds asset ids and their figures. Share it only as you would the data.</source>
        <translation>模型中含有线路/台区编号及其数据，请按原始数据的保密要求管理。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>数据预览</translation>
    </message>
    <message>
        <source>Deduct reverse energy from supply, not add it to sales</source>
        <translation>反向电量从供电量中扣除，而不计入售电量</translation>
    </message>
    <message>
        <source>Average each asset&apos;s periods into one row</source>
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
        <source>Summary, inspection list, all rows, offices, accuracy and the data report. Opens in Excel and WPS.</source>
        <translation>含总览、核查清单、全部明细、分单位汇总、模型精度和数据报告，Excel 和 WPS 均可打开。</translation>
    </message>
    <message>
        <source>Each holds only its own office&apos;s rows, ready to forward. It needs an office column.</source>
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
        <source>Judges next month&apos;s files without training. It holds asset ids and their figures.</source>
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
        <source>One month of simulated feeders</source>
        <translation>一个月的线路仿真数据</translation>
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
        <source>Use the papers&apos; model sizes, however slow</source>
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
        <source>Train again</source>
        <translation>重新训练</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>全部明细</translation>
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
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Offices</source>
        <translation>供电单位</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Rows marked: {faulty:,} faulty, {sound:,} sound. Train again for your marks to take effect.</source>
        <translation>已标记异常 {faulty:,} 条、正常 {sound:,} 条，重新训练后生效。</translation>
    </message>
    <message>
        <source>These results have been saved.</source>
        <translation>当前结果已保存。</translation>
    </message>
    <message>
        <source>Cluster {number}</source>
        <translation>聚类 {number}</translation>
    </message>
    <message>
        <source>All clusters</source>
        <translation>全部聚类</translation>
    </message>
    <message>
        <source>Estimated − recorded (points)</source>
        <translation>估计值 − 统计值(百分点)</translation>
    </message>
    <message>
        <source>Sound rows only. A box holds half of them and its whiskers 95%; the points are a sample.</source>
        <translation>仅含可信记录。箱体涵盖 50%，须线涵盖 95%；散点为抽样显示。</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Estimated against recorded</source>
        <translation>估计值与统计值对照</translation>
    </message>
    <message>
        <source>Rates beyond an axis are drawn at its edge. A large table is sampled.</source>
        <translation>超出坐标范围的点画在边缘；记录较多时抽样显示。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史走势</translation>
    </message>
    <message>
        <source>Loss rate (%)</source>
        <translation>线损率(%)</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>合理区间</translation>
    </message>
    <message>
        <source>Model accuracy</source>
        <translation>模型精度</translation>
    </message>
    <message>
        <source>Scores are from training, on sound rows that each model had not seen.</source>
        <translation>评分来自训练阶段，基于各模型未见过的可信记录。</translation>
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
        <source>Select a row, or click a point, to see its details.</source>
        <translation>选中一条记录或点击图中的点，即可查看详情。</translation>
    </message>
    <message>
        <source>{verdict}  ·  by the band: {status}</source>
        <translation>{verdict}  ·  考核状态：{status}</translation>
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
        <source>Gate weights</source>
        <translation>门控权重</translation>
    </message>
    <message>
        <source>What sets each cluster apart</source>
        <translation>各聚类的特征差异</translation>
    </message>
    <message>
        <source>Median, in standard deviations from the whole table&apos;s</source>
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
        <source>The gate&apos;s weight on each expert</source>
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
        <source>Rates by office</source>
        <translation>各单位线损率</translation>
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
        <source>Search by id, name, office or period</source>
        <translation>搜索编号、名称、单位或统计期</translation>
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
        <source>Your utility&apos;s fixed band. A row&apos;s own limits come first.</source>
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
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>{name} audit</source>
        <translation>{name} 线损分析</translation>
    </message>
    <message>
        <source>{name} model</source>
        <translation>{name} 模型</translation>
    </message>
    <message>
        <source>{name} comparison</source>
        <translation>{name} 方法对比</translation>
    </message>
    <message>
        <source>Feeder template</source>
        <translation>线路模板</translation>
    </message>
    <message>
        <source>District template</source>
        <translation>台区模板</translation>
    </message>
    <message>
        <source>Saved {file}</source>
        <translation>已保存 {file}</translation>
    </message>
    <message>
        <source>Choose another name…</source>
        <translation>换个文件名…</translation>
    </message>
    <message>
        <source>Starting the training engine</source>
        <translation>正在启动训练引擎</translation>
    </message>
    <message>
        <source>Training stopped unexpectedly, most likely for lack of memory. Your data is still here. Close other programs or use fewer rows, then try again.</source>
        <translation>训练意外中止，很可能是内存不足。已导入的数据都还在。请关闭其他程序或减少记录数后重试。</translation>
    </message>
    <message>
        <source>Work is still going on. Stop it and quit?</source>
        <translation>任务仍在进行，要中止并退出吗？</translation>
    </message>
    <message>
        <source>Judging the rows</source>
        <translation>正在研判各条记录</translation>
    </message>
    <message>
        <source>The results have not been saved. Discard them?</source>
        <translation>结果尚未保存，要放弃吗？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃结果</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs or use fewer rows.</source>
        <translation>内存不足。请关闭其他程序或减少记录数。</translation>
    </message>
    <message>
        <source>Only one model can be used at a time.</source>
        <translation>一次只能使用一个模型。</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>正在载入模型</translation>
    </message>
    <message>
        <source>Reading the files</source>
        <translation>正在读取文件</translation>
    </message>
    <message>
        <source>Matching the columns</source>
        <translation>正在识别数据列</translation>
    </message>
    <message>
        <source>Applying the model</source>
        <translation>正在应用模型</translation>
    </message>
    <message>
        <source>Spreadsheets ({patterns});;All files (*)</source>
        <translation>表格文件 ({patterns});;所有文件 (*)</translation>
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
        <source>Pass band</source>
        <translation>合格区间</translation>
    </message>
    <message>
        <source>Top of the pass band</source>
        <translation>合格区间上限</translation>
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
        <source>Recorded: {recorded}
Reasonable: {estimate} ({low} to {high})</source>
        <translation>统计线损率：{recorded}
合理线损率：{estimate}（{low}～{high}）</translation>
    </message>
    <message>
        <source>Assets to visit, most excess energy first ({count:,})</source>
        <translation>优先核查对象（共 {count:,} 个，按超损电量排序）</translation>
    </message>
    <message>
        <source>small negatives: {count:,}</source>
        <translation>小负损 {count:,} 条</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Unit of {column}</source>
        <translation>{column} 的单位</translation>
    </message>
    <message>
        <source>All rows are in one cluster, as they are when there are few assets.</source>
        <translation>全部记录同属一个聚类；线路或台区较少时不作细分。</translation>
    </message>
    <message>
        <source>Every method that the data allows, and the papers&apos; baselines, are trained on the same folds and scored on the same rows. A thousand rows take about a minute.</source>
        <translation>数据条件允许的各种方法和论文中的对照模型，按相同的分折训练，用相同的记录评分。一千条记录约需一分钟。</translation>
    </message>
    <message>
        <source>{method} was skipped. {reason}</source>
        <translation>未运行“{method}”。{reason}</translation>
    </message>
    <message>
        <source>Errors by cluster</source>
        <translation>各聚类的误差分布</translation>
    </message>
    <message>
        <source>Experts are small networks over the base models. Where none has found a gain, the weights have no effect.</source>
        <translation>专家是建立在各基模型之上的小型网络。若各专家均未带来改进，这些权重不影响估计值。</translation>
    </message>
    <message>
        <source>Rates where most energy is at stake</source>
        <translation>疑似超损电量最多的单位的线损率</translation>
    </message>
</context>
</TS>
