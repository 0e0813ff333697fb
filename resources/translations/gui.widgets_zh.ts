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
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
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
        <source>Confidentiality</source>
        <translation>保密提示</translation>
    </message>
    <message>
        <source>The model holds asset ids and their figures. Share it only as you would the data.</source>
        <translation>模型中含有线路或台区的编号及其数据，请按原始数据的保密要求管理。</translation>
    </message>
    <message>
        <source>Word document</source>
        <translation>Word 文档</translation>
    </message>
    <message>
        <source>Line-loss ledger</source>
        <translation>线损工作台账</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Fill in “{entry}”.</source>
        <translation>请填写“{entry}”。</translation>
    </message>
    <message>
        <source>“{entry}” must be a number from {least:,.0f} to {most:,.0f}.</source>
        <translation>“{entry}”应为 {least:,.0f} 至 {most:,.0f} 之间的数字。</translation>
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
        <source>{column}: {reason}</source>
        <translation>{column}：{reason}</translation>
    </message>
    <message>
        <source>Use it anyway</source>
        <translation>仍然使用</translation>
    </message>
    <message>
        <source>Columns kept out</source>
        <translation>未采用的列</translation>
    </message>
    <message>
        <source>{size}; rows found sound: {trusted:,}</source>
        <translation>{size}，其中可信记录 {trusted:,} 条</translation>
    </message>
    <message>
        <source>Mixture of experts</source>
        <translation>混合专家</translation>
    </message>
    <message>
        <source>Not trained, since the processor has no AVX. Every cluster uses a fixed blend of the base models.</source>
        <translation>处理器不支持 AVX 指令，未训练。各聚类均采用基模型的固定加权。</translation>
    </message>
    <message>
        <source>In use in {moved} of {count} clusters. Any other uses a fixed blend.</source>
        <translation>{count} 个聚类中有 {moved} 个启用，其余采用固定加权。</translation>
    </message>
    <message>
        <source>Trained, but it did no better than a fixed blend of the base models, which is used.</source>
        <translation>已训练，但效果未超过基模型的固定加权，因此采用固定加权。</translation>
    </message>
    <message>
        <source>The final estimate, with each asset's own history, cross-validated on sound rows: MAE {mae:.3f} and RMSE {rmse:.3f} points. That MAE is {share:.0%} of what one rate for all would give.</source>
        <translation>合理线损率（已结合本身历史数据）对可信记录交叉验证：平均绝对误差 {mae:.3f} 个百分点，均方根误差 {rmse:.3f} 个百分点。前者是“全部采用同一线损率”时的 {share:.0%}。</translation>
    </message>
</context>
</TS>
