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
        <source>Cannot write {file}: {reason}. Free some space or choose another folder.</source>
        <translation>无法写入 {file}：{reason}。请清理磁盘空间或换一个文件夹。</translation>
    </message>
    <message>
        <source>Cannot write {file}: its folder is read-only. Choose another folder.</source>
        <translation>无法写入 {file}：所在文件夹为只读，请换一个文件夹。</translation>
    </message>
    <message>
        <source>Cannot write {file}: it is read-only. Choose another name, or make it writable.</source>
        <translation>无法写入 {file}：该文件为只读。请换一个文件名，或取消其只读属性。</translation>
    </message>
    <message>
        <source>Cannot write {file}: it is open in Excel or WPS, or its folder is protected. Close it or choose another name.</source>
        <translation>无法写入 {file}：文件已在 Excel 或 WPS 中打开，或所在文件夹受保护。请关闭它，或换一个文件名。</translation>
    </message>
</context>
</TS>
