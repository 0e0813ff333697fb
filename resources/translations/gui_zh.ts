<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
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
        <source>Open the log's folder</source>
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
        <source>Unit of {column}</source>
        <translation>{column} 的单位</translation>
    </message>
</context>
</TS>
