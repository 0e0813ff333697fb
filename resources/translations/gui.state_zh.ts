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
</context>
</TS>
