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
        <source>Ten folds at 7:2:1, as published</source>
        <translation>十折交叉验证，按 7:2:1 划分</translation>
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
        <translation>数据条件允许的各种方法和论文中的对照模型，用相同的记录训练，再用相同的记录检验。一千条记录约需一分钟。</translation>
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
        <source>Save the workbook as…</source>
        <translation>工作簿另存为…</translation>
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
        <translation>下月无需训练即可直接研判。模型中含有线路或台区的编号及其数据。</translation>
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
        <source>Try the sample</source>
        <translation>试用示例数据</translation>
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
        <source>Unit of {column}</source>
        <translation>{column} 的单位</translation>
    </message>
    <message>
        <source>Add more files…</source>
        <translation>添加其他文件…</translation>
    </message>
    <message>
        <source>Such as customers' readings, an equipment archive, load curves or other months</source>
        <translation>如用户电量、设备档案、负荷曲线或其他月份的报表</translation>
    </message>
    <message>
        <source>These files have no loss table. Add the export that they go with, or open their ledger first.</source>
        <translation>这些文件中没有线损报表。请添加与之对应的报表，或先打开对应的工作台账。</translation>
    </message>
    <message>
        <source>The data report has {count} more.</source>
        <translation>另有 {count} 条，见数据报告。</translation>
    </message>
    <message>
        <source>Add to the ledger</source>
        <translation>导入工作台账</translation>
    </message>
    <message>
        <source>Meters with readings: {count:,}</source>
        <translation>有电量数据的电能表 {count:,} 只</translation>
    </message>
    <message>
        <source>Findings returned: {count:,}</source>
        <translation>核查结果 {count:,} 条</translation>
    </message>
    <message>
        <source>Cross-validation, by asset</source>
        <translation>按对象交叉验证</translation>
    </message>
    <message>
        <source>Recorded {recorded:.2f}%, reasonable {estimate:.2f}%</source>
        <translation>统计线损率 {recorded:.2f}%，合理线损率 {estimate:.2f}%</translation>
    </message>
    <message>
        <source>A ledger is one file that keeps these rows, the model and your marks. Drop the next export on it to see which cases are new and which have recovered, send work orders, and take the crews' findings back.</source>
        <translation>工作台账是一个文件，保存这些数据、模型和您的标记。以后拖入新报表，即可看到哪些异常是新增的、哪些已恢复，还可以派发工单、回收核查结果。</translation>
    </message>
    <message>
        <source>Coming back tomorrow, or next month?</source>
        <translation>明天或下个月还要接着分析？</translation>
    </message>
    <message>
        <source>Keep a ledger…</source>
        <translation>建立工作台账…</translation>
    </message>
    <message>
        <source>Save the stations' workbooks…</source>
        <translation>保存各供电所工作簿…</translation>
    </message>
    <message>
        <source>Save the monthly report…</source>
        <translation>保存月度报告…</translation>
    </message>
    <message>
        <source>Summary, cases, targets, all rows and the data report. Opens in Excel and WPS.</source>
        <translation>含汇总、异常事件、目标线损率、全部记录和数据报告，可用 Excel 或 WPS 打开。</translation>
    </message>
    <message>
        <source>One for each station, with only its own cases and work orders. It needs an office column.</source>
        <translation>每个供电所一份，只含本所的异常事件和工单。数据中需有单位列。</translation>
    </message>
    <message>
        <source>A Word document for the manager to sign.</source>
        <translation>Word 文档，可直接呈报签批。</translation>
    </message>
    <message>
        <source>Save the targets as CSV…</source>
        <translation>目标线损率另存为 CSV…</translation>
    </message>
    <message>
        <source>Next month's target and limits for each asset. The workbook has them too.</source>
        <translation>各对象下月的目标线损率及上下限。工作簿中也有。</translation>
    </message>
    <message>
        <source>Save the cases as CSV…</source>
        <translation>异常事件另存为 CSV…</translation>
    </message>
    <message>
        <source>One line for each case, in the order in which to take them.</source>
        <translation>每起异常事件一行，按处理的先后排序。</translation>
    </message>
    <message>
        <source>Save all rows as CSV…</source>
        <translation>全部记录另存为 CSV…</translation>
    </message>
    <message>
        <source>Company and signatories…</source>
        <translation>单位与签字人…</translation>
    </message>
    <message>
        <source>Open the report</source>
        <translation>打开报告</translation>
    </message>
    <message>
        <source>Add files to {ledger}</source>
        <translation>向“{ledger}”导入新数据</translation>
    </message>
    <message>
        <source>Recent ledgers</source>
        <translation>最近的工作台账</translation>
    </message>
    <message>
        <source>Drop the new export here</source>
        <translation>把新报表拖到这里</translation>
    </message>
    <message>
        <source>Returned workbooks, customers' readings and corrected exports go here too. Any import can be undone.</source>
        <translation>供电所返回的工作簿、用户电量和更正后的报表也从这里导入。每次导入都可以撤销。</translation>
    </message>
    <message>
        <source>Close the ledger</source>
        <translation>关闭工作台账</translation>
    </message>
    <message>
        <source>To audit a file without adding it</source>
        <translation>单独分析某个文件，不导入工作台账</translation>
    </message>
    <message>
        <source>Several months, an equipment archive and customers' readings can go in together.</source>
        <translation>多个月的报表、设备档案和用户电量可以一起拖入。</translation>
    </message>
    <message>
        <source>Open a ledger…</source>
        <translation>打开工作台账…</translation>
    </message>
    <message>
        <source>Simulated data, with faults to find</source>
        <translation>含有异常的模拟数据</translation>
    </message>
    <message>
        <source>Undo the selected import…</source>
        <translation>撤销选中的导入…</translation>
    </message>
    <message>
        <source>Back up the ledger…</source>
        <translation>备份工作台账…</translation>
    </message>
    <message>
        <source>Import history</source>
        <translation>导入记录</translation>
    </message>
    <message>
        <source>Corrected figures ({count:,})</source>
        <translation>被更正的数据 ({count:,})</translation>
    </message>
    <message>
        <source>Back to the lists</source>
        <translation>返回清单</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>导入时间</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>统计期</translation>
    </message>
    <message>
        <source>New rows</source>
        <translation>新增记录</translation>
    </message>
    <message>
        <source>Corrected rows</source>
        <translation>更正记录</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>用户电量记录</translation>
    </message>
    <message>
        <source>Findings returned</source>
        <translation>返回的核查结果</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Before the correction</source>
        <translation>更正前</translation>
    </message>
    <message>
        <source>After the correction</source>
        <translation>更正后</translation>
    </message>
    <message>
        <source>Corrected figures</source>
        <translation>被更正的数据</translation>
    </message>
    <message>
        <source>Train on the whole ledger</source>
        <translation>用工作台账的全部数据训练</translation>
    </message>
    <message>
        <source>The ledger trains again by itself when its model no longer fits, and tells you.</source>
        <translation>模型不再适用时，工作台账会自动重新训练并告知您。</translation>
    </message>
    <message>
        <source>Cross-validation folds</source>
        <translation>交叉验证折数</translation>
    </message>
    <message>
        <source>Recent models that suit this data:</source>
        <translation>适用于当前数据的最近模型：</translation>
    </message>
    <message>
        <source>The model in use</source>
        <translation>当前使用的模型</translation>
    </message>
    <message>
        <source>Train again</source>
        <translation>重新训练</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Undo the import</source>
        <translation>撤销导入</translation>
    </message>
    <message>
        <source>Bring up to date</source>
        <translation>立即更新</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>These lists may be from before the last change to the ledger.</source>
        <translation>当前清单可能尚未反映工作台账的最近一次变动。</translation>
    </message>
    <message>
        <source>The charts and figures are on their way.</source>
        <translation>正在载入图表和指标…</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The crews' findings are used only if you keep a ledger.</source>
        <translation>核查结果只有在建立工作台账后才会被采用。</translation>
    </message>
    <message>
        <source>Methods are ranked by their MAE from the features alone, on sound rows that they were not trained on. The last column adds each asset's own history, as the review does, which scores rows of its own.</source>
        <translation>排名依据的是仅用特征时的平均绝对误差，按未参与训练的可信记录计算。最后一列与结果页一样结合了本身历史数据；因所用记录不同，数值会与结果页略有出入。</translation>
    </message>
    <message>
        <source>One line for each row of the chosen month, for other programs to read.</source>
        <translation>所选月份的每条记录一行，供其他系统读取。</translation>
    </message>
    <message>
        <source>Returned lines to look at ({count:,})</source>
        <translation>待核对的反馈 ({count:,})</translation>
    </message>
</context>
</TS>
