<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>{file}, row {row}, has more cells than the header, so its values cannot be placed. Put quotes around any value that holds the separator.</source>
        <translation>{file} 第 {row} 行的单元格比表头多，无法对应到各列。请给含有分隔符的值加上引号。</translation>
    </message>
    <message>
        <source>{file} does not exist.</source>
        <translation>{file} 不存在。</translation>
    </message>
    <message>
        <source>Cannot read {file}: {reason}.</source>
        <translation>无法读取 {file}：{reason}。</translation>
    </message>
    <message>
        <source>{file} is empty. Export it again.</source>
        <translation>{file} 是空文件，请重新导出。</translation>
    </message>
    <message>
        <source>{file} is damaged or is not a table. Open it in Excel or WPS and save it as .xlsx or CSV.</source>
        <translation>{file} 已损坏或不是表格。请用 Excel 或 WPS 打开，另存为 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>{file} has a password. Open it and save a copy without the password.</source>
        <translation>{file} 设有密码。请打开后另存一份不带密码的副本。</translation>
    </message>
    <message>
        <source>Set aside: the sheet is hidden.</source>
        <translation>未读取：该工作表已隐藏。</translation>
    </message>
    <message>
        <source>Formulas with no stored result were read as blank. Saving the file in Excel or WPS calculates them.</source>
        <translation>没有保存计算结果的公式按空值处理。用 Excel 或 WPS 打开并保存一次即可算出结果。</translation>
    </message>
    <message>
        <source>Lines with a quotation mark that is never closed, which was read as text: {count}.</source>
        <translation>有 {count} 行的引号不成对，已按普通文字读取。</translation>
    </message>
    <message>
        <source>These rows are hidden or filtered out, and were read like the others.</source>
        <translation>这些行被隐藏或筛选掉了，已与其他行一并读入。</translation>
    </message>
    <message>
        <source>{file} is not valid text in UTF-8, UTF-16, GBK or Windows-1252: a character is cut in half, or encodings are mixed. Open it in Excel or WPS and save it as .xlsx.</source>
        <translation>{file} 不是有效的 UTF-8、UTF-16、GBK 或 Windows-1252 文本：有字符被截断，或混用了多种编码。请用 Excel 或 WPS 打开后另存为 .xlsx。</translation>
    </message>
</context>
</TS>
