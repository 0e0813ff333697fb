<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>Starting the training engine</source>
        <translation>正在启动训练引擎</translation>
    </message>
    <message>
        <source>Training stopped unexpectedly, most likely for lack of memory. Your data is still here. Close other programs or use fewer rows, then try again.</source>
        <translation>训练意外中止，很可能是内存不足。已导入的数据都还在。请关闭其他程序或减少记录数后重试。</translation>
    </message>
</context>
</TS>
