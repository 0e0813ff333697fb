<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
    <message>
        <source>{file}, column {column}: {doubt} Choose its unit from {units}, in the window or with --unit HEADER=UNIT.</source>
        <translation>{file} 的“{column}”列：{doubt}请在窗口中或用 --unit 列名=单位 选择其单位：{units}。</translation>
    </message>
    <message>
        <source>Read as blank: not a date.</source>
        <translation>不是日期，按空值处理。</translation>
    </message>
    <message>
        <source>Read as blank: not a number.</source>
        <translation>不是数字，按空值处理。</translation>
    </message>
    <message>
        <source>The energies show that these rates are written in another scale ({unit}).</source>
        <translation>由电量可知，这些线损率采用了另一种写法（{unit}）。</translation>
    </message>
    <message>
        <source>{file}, column {column}: ids such as {value} have lost their digits. Export the file again with that column as text, or ignore the column.</source>
        <translation>{file} 的“{column}”列：{value} 等编号已丢失位数。请将该列设为文本后重新导出，或忽略该列。</translation>
    </message>
    <message>
        <source>These ids were saved as numbers, so their last digits may be lost.</source>
        <translation>这些编号被存成了数字，末几位可能已丢失。</translation>
    </message>
    <message>
        <source>The period was taken from the headers, the title, or the name of the sheet or file.</source>
        <translation>统计期取自表头、标题、工作表名或文件名。</translation>
    </message>
    <message>
        <source>No year is given, so {year} was assumed. Put the year in the file's name to set it.</source>
        <translation>未写明年份，按 {year} 年处理。如需指定，请在文件名中写上年份。</translation>
    </message>
    <message>
        <source>Taken as the id, since no header names one.</source>
        <translation>没有表头指明编号，已将此列作为编号。</translation>
    </message>
    <message>
        <source>Not used: the column is empty.</source>
        <translation>未使用：该列为空。</translation>
    </message>
    <message>
        <source>Not used: {other} was taken as {field}.</source>
        <translation>未使用：已将“{other}”作为{field}。</translation>
    </message>
    <message>
        <source>Not used: values such as “{value}” cannot be {field}.</source>
        <translation>未使用：“{value}”这样的值不能作为{field}。</translation>
    </message>
    <message>
        <source>Not used: it is a total of the periods, or belongs to another period.</source>
        <translation>未使用：该列是各期的合计，或属于其他统计期。</translation>
    </message>
    <message>
        <source>Not used as a feature: it is part of the period.</source>
        <translation>不作为特征：它是统计期的一部分。</translation>
    </message>
    <message>
        <source>Not used: it only numbers the rows.</source>
        <translation>未使用：该列只是序号。</translation>
    </message>
    <message>
        <source>Not used: it may come from the loss rate or the sold energy, and would give the answer away.</source>
        <translation>未使用：该列可能由线损率或售电量算出，用它估算会掩盖异常。</translation>
    </message>
    <message>
        <source>Not used: it identifies rows, and does not describe them.</source>
        <translation>未使用：该列是编号，不反映线路或台区的特性。</translation>
    </message>
    <message>
        <source>Not used: free text, or too many different values to learn from.</source>
        <translation>未使用：该列是说明文字，或取值过多，无法用于学习。</translation>
    </message>
    <message>
        <source>No unit is given, so {unit} was assumed.</source>
        <translation>未写明单位，按 {unit} 处理。</translation>
    </message>
    <message>
        <source>“{unit}” is not a known unit for this column.</source>
        <translation>“{unit}”不是该列可识别的单位。</translation>
    </message>
    <message>
        <source>In dates such as {value}, the day cannot be told from the month.</source>
        <translation>{value} 这样的日期无法分清日和月。</translation>
    </message>
    <message>
        <source>Read as fractions (0.035 is 3.5%), which is what the energies give.</source>
        <translation>按小数读取（0.035 即 3.5%），与电量计算结果一致。</translation>
    </message>
    <message>
        <source>Read as fractions (0.035 is 3.5%), since the values are so small.</source>
        <translation>数值很小，按小数读取（0.035 即 3.5%）。</translation>
    </message>
    <message>
        <source>Values such as {value} could be percentages or fractions.</source>
        <translation>{value} 这样的值既可能是百分数，也可能是小数。</translation>
    </message>
    <message>
        <source>{field} was worked out as {sum}.</source>
        <translation>{field}按 {sum} 算出。</translation>
    </message>
    <message>
        <source>Read as blank: the meter's reading went down, as when it is replaced.</source>
        <translation>按空值处理：止码小于起码，可能换过表。</translation>
    </message>
    <message>
        <source>It tells the feeders from the districts.</source>
        <translation>用于区分线路和台区。</translation>
    </message>
    <message>
        <source>The header only resembles this field's name.</source>
        <translation>表头与该字段名称只是相近，请核对。</translation>
    </message>
    <message>
        <source>Taken as the period, since no header names one.</source>
        <translation>没有统计期表头，已将此列作为统计期。</translation>
    </message>
    <message>
        <source>Not used: a meter's reading is not an energy.</source>
        <translation>未使用：电能表示数不是电量。</translation>
    </message>
</context>
</TS>
