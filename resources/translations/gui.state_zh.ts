<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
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
        <source>Judging the rows</source>
        <translation>正在研判各条记录</translation>
    </message>
    <message>
        <source>Applying the model</source>
        <translation>正在应用模型</translation>
    </message>
    <message>
        <source>Starting the training engine</source>
        <translation>正在启动训练引擎</translation>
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
        <source>Saving</source>
        <translation>正在保存</translation>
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
        <source>Updating the ledger</source>
        <translation>正在更新工作台账</translation>
    </message>
    <message>
        <source>Line-loss ledger</source>
        <translation>线损工作台账</translation>
    </message>
    <message>
        <source>{file} is kept, and the window will open on it. Drop each new export here.</source>
        <translation>已建立 {file}，下次启动将自动打开。以后把新报表拖进窗口即可。</translation>
    </message>
    <message>
        <source>Creating the ledger</source>
        <translation>正在建立工作台账</translation>
    </message>
    <message>
        <source>Opening the ledger</source>
        <translation>正在打开工作台账</translation>
    </message>
    <message>
        <source>The ledger {file} is no longer there. If it was moved, open it again.</source>
        <translation>找不到工作台账 {file}。如已移到别处，请重新打开。</translation>
    </message>
    <message>
        <source>Adding to the ledger</source>
        <translation>正在导入工作台账</translation>
    </message>
    <message>
        <source>Undo the import of {files}? The ledger will be as if it had never been made.</source>
        <translation>要撤销对 {files} 的导入吗？该次导入的数据将从工作台账中撤回，被它更正的数据恢复原值。</translation>
    </message>
    <message>
        <source>The import of {files} was undone.</source>
        <translation>已撤销对 {files} 的导入。</translation>
    </message>
    <message>
        <source>Undo the import</source>
        <translation>撤销导入</translation>
    </message>
    <message>
        <source>Undoing the import</source>
        <translation>正在撤销导入</translation>
    </message>
    <message>
        <source>Load a model</source>
        <translation>载入模型</translation>
    </message>
    <message>
        <source>Open a ledger</source>
        <translation>打开工作台账</translation>
    </message>
    <message>
        <source>Only one ledger can be open at a time.</source>
        <translation>一次只能打开一个工作台账。</translation>
    </message>
    <message>
        <source>Work orders are kept in a ledger, so that the crews' findings can come back to them.</source>
        <translation>工单保存在工作台账中，核查结果返回后才能与之对应。请先建立工作台账。</translation>
    </message>
    <message>
        <source>Keep a ledger…</source>
        <translation>建立工作台账…</translation>
    </message>
    <message>
        <source>Cases to send: {count:,}</source>
        <translation>将为 {count:,} 起异常事件派发工单。</translation>
    </message>
    <message>
        <source>Each one's own manager</source>
        <translation>留空则派给各自的责任人</translation>
    </message>
    <message>
        <source>Issue work orders</source>
        <translation>派发工单</translation>
    </message>
    <message>
        <source>Issue</source>
        <translation>派发</translation>
    </message>
    <message>
        <source>Work orders issued: {count:,}, due on {day}.</source>
        <translation>已派发工单 {count:,} 张，完成期限 {day}。</translation>
    </message>
    <message>
        <source>Work order {order}: {asset}</source>
        <translation>工单 {order}：{asset}</translation>
    </message>
    <message>
        <source>Change the order</source>
        <translation>修改工单</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Withdraw the order</source>
        <translation>撤回工单</translation>
    </message>
    <message>
        <source>Not back yet</source>
        <translation>尚未反馈</translation>
    </message>
    <message>
        <source>Enter the finding</source>
        <translation>录入核查结果</translation>
    </message>
    <message>
        <source>Company's name</source>
        <translation>单位名称</translation>
    </message>
    <message>
        <source>Prepared by</source>
        <translation>编制</translation>
    </message>
    <message>
        <source>Reviewed by</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>These head and sign the monthly report, and are asked for only once. Only the name is needed.</source>
        <translation>用于月度报告的标题和签字栏，只需填写一次。除单位名称外均可留空。</translation>
    </message>
    <message>
        <source>Company and signatories</source>
        <translation>单位与签字人</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>异常事件</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标线损率</translation>
    </message>
    <message>
        <source>Line-loss model</source>
        <translation>线损模型</translation>
    </message>
    <message>
        <source>{name} backup {day}</source>
        <translation>{name} 备份 {day}</translation>
    </message>
    <message>
        <source>Comparison of methods</source>
        <translation>方法对比</translation>
    </message>
    <message>
        <source>Work is still going on. Stop it and quit?</source>
        <translation>任务仍在进行，要中止并退出吗？</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>The results have not been saved. A ledger would keep them, with your marks, for next time.</source>
        <translation>结果尚未保存。建立工作台账可以把结果和您的标记留到下次继续使用。</translation>
    </message>
    <message>
        <source>Save the workbook</source>
        <translation>保存工作簿</translation>
    </message>
    <message>
        <source>Working out the targets</source>
        <translation>正在测算目标线损率</translation>
    </message>
    <message>
        <source>Target (%)</source>
        <translation>目标线损率(%)</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因说明</translation>
    </message>
    <message>
        <source>Set the target by hand</source>
        <translation>人工调整目标线损率</translation>
    </message>
    <message>
        <source>Issued targets are kept in a ledger, so that next month shows who met them.</source>
        <translation>下达的目标保存在工作台账中，下月即可查看完成情况。请先建立工作台账。</translation>
    </message>
    <message>
        <source>With “{column}” in the model, real faults may be taken for reasonable loss and drop off the lists. Use it only if you know that it does not depend on the recorded loss.</source>
        <translation>模型采用“{column}”后，真实的异常可能被当作合理线损而从清单中消失。请确认该列与统计线损无关后再使用。</translation>
    </message>
    <message>
        <source>Train again with it</source>
        <translation>采用并重新训练</translation>
    </message>
    <message>
        <source>Planned loss rate of {assets} (%)</source>
        <translation>{assets}计划线损率(%)</translation>
    </message>
    <message>
        <source>The targets are issued. Next month will show who met them.</source>
        <translation>目标线损率已下达，下月可查看完成情况。</translation>
    </message>
    <message>
        <source>These cases are no longer on the lists.</source>
        <translation>这些异常事件已不在清单中。</translation>
    </message>
    <message>
        <source>Import history</source>
        <translation>导入记录</translation>
    </message>
    <message>
        <source>Returned lines that need a look: {count:,}.</source>
        <translation>有 {count:,} 条反馈未能对应到工单或未能识别，请查看详情。</translation>
    </message>
</context>
</TS>
