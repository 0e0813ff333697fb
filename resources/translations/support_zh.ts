<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>Cannot write {file}: its folder does not exist.</source>
        <translation>无法写入 {file}：所在文件夹不存在。</translation>
    </message>
    <message>
        <source>Cannot write {file}: it is a folder. Give a file name.</source>
        <translation>无法写入 {file}：这是一个文件夹，请给出文件名。</translation>
    </message>
    <message>
        <source>{file} is one of the inputs. Choose another name for the output.</source>
        <translation>{file} 是输入文件之一，请为输出换一个文件名。</translation>
    </message>
    <message>
        <source>Cannot write {file}: it is open in Excel or WPS, or read-only. Close it or choose another name.</source>
        <translation>无法写入 {file}：文件正在 Excel 或 WPS 中打开，或为只读。请关闭后重试，或换个文件名。</translation>
    </message>
    <message>
        <source>Cannot write {file}: {reason}. Free some space or choose another folder.</source>
        <translation>无法写入 {file}：{reason}。请清理磁盘空间或换一个文件夹。</translation>
    </message>
    <message>
        <source>Cannot write {file}: its name must end in .xlsx or .csv.</source>
        <translation>无法写入 {file}：文件名须以 .xlsx 或 .csv 结尾。</translation>
    </message>
</context>
</TS>
