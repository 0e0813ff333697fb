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
        <source>Cases and orders</source>
        <translation>异常与工单</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>导入新数据</translation>
    </message>
    <message>
        <source>Check the columns</source>
        <translation>核对数据列</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出结果</translation>
    </message>
    <message>
        <source>Import history</source>
        <translation>导入记录</translation>
    </message>
    <message>
        <source>Feeders</source>
        <translation>线路</translation>
    </message>
    <message>
        <source>Districts</source>
        <translation>台区</translation>
    </message>
    <message>
        <source>Open a ledger…</source>
        <translation>打开工作台账…</translation>
    </message>
    <message>
        <source>Keep a ledger…</source>
        <translation>建立工作台账…</translation>
    </message>
    <message>
        <source>Back up the ledger…</source>
        <translation>备份工作台账…</translation>
    </message>
    <message>
        <source>Close the ledger</source>
        <translation>关闭工作台账</translation>
    </message>
    <message>
        <source>Save the monthly report…</source>
        <translation>保存月度报告…</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练模型</translation>
    </message>
</context>
</TS>
