<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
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
        <source>Spreadsheets ({patterns});;All files (*)</source>
        <translation>表格文件 ({patterns});;所有文件 (*)</translation>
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
</context>
</TS>
