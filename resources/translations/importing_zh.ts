<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Generated energy was added to the supplied energy, which did not include it.</source>
        <translation>供电量未含上网电量，已将其计入供电量。</translation>
    </message>
    <message>
        <source>The supplied energy was taken to include the generated energy already.</source>
        <translation>供电量按已含上网电量处理，未重复计入。</translation>
    </message>
    <message>
        <source>Reverse energy was added to the sold energy.</source>
        <translation>反向电量已计入售电量。</translation>
    </message>
    <message>
        <source>Reverse energy was deducted from the supplied energy.</source>
        <translation>反向电量已从供电量中扣除。</translation>
    </message>
    <message>
        <source>The energies were taken to allow for the reverse energy already.</source>
        <translation>供、售电量按已考虑反向电量处理，未重复计入。</translation>
    </message>
    <message>
        <source>The supplied energy was worked out as sold plus lost energy.</source>
        <translation>供电量由售电量加损失电量求得。</translation>
    </message>
    <message>
        <source>The rate was worked out from the energies.</source>
        <translation>线损率由电量计算得出。</translation>
    </message>
    <message>
        <source>The recorded rate is not the one that the energies give.</source>
        <translation>统计线损率与按电量计算的结果不符。</translation>
    </message>
    <message>
        <source>Sold and lost energy do not add up to the supply. Sales were taken as supply less loss.</source>
        <translation>售电量与损失电量之和不等于供电量，售电量已按供电量减损失电量取值。</translation>
    </message>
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
        <source>No year is given, so {year} was assumed. Put the year in the file&apos;s name to set it.</source>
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
        <source>Not used as a feature: it is part of the period.</source>
        <translation>不作为特征：它是统计期的一部分。</translation>
    </message>
    <message>
        <source>Not used: it only numbers the rows.</source>
        <translation>未使用：该列只是序号。</translation>
    </message>
    <message>
        <source>Not used: it may come from the loss rate or the sold energy, and would give the answer away.</source>
        <translation>未使用：该列可能由线损率或售电量算出，会泄露答案。</translation>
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
        <source>{file}, row {row}, opens a quotation mark that is never closed.</source>
        <translation>{file} 第 {row} 行的引号没有闭合。</translation>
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
        <source>{field} was worked out from other columns.</source>
        <translation>{field}由其他列计算得出。</translation>
    </message>
    <message>
        <source>Each asset&apos;s sound periods, of {periods} in all, were averaged. Assets with too few to learn from: {count}.</source>
        <translation>已对每条线路或台区的可信统计期取平均（共 {periods} 期）。可信期数太少、不参与学习的有 {count} 个。</translation>
    </message>
    <message>
        <source>Set aside: this table does not name the same assets as the main one.</source>
        <translation>未读取：此表与主表的线路或台区对不上。</translation>
    </message>
    <message>
        <source>Set aside: this table repeats or sums up the main one.</source>
        <translation>未读取：此表是主表的摘录或汇总。</translation>
    </message>
    <message>
        <source>None of the ids in {file} is in {other}. Check that the files belong together, and which column is the id.</source>
        <translation>{file} 中的编号在 {other} 中一个也找不到。请检查文件是否配套，以及哪一列是编号。</translation>
    </message>
    <message>
        <source>Set aside: an earlier row has the same id.</source>
        <translation>未读取：前面已有相同编号的行。</translation>
    </message>
    <message>
        <source>Not found in {other}: {ids} ({count} in all).</source>
        <translation>在 {other} 中未找到：{ids}（共 {count} 个）。</translation>
    </message>
    <message>
        <source>{file} is too large: {rows} rows by {columns} columns. The limits are {max_rows} rows, {max_columns} columns and {max_cells} cells. Split it, or delete stray cells far from the table.</source>
        <translation>{file} 过大：{rows} 行 × {columns} 列。上限为 {max_rows} 行、{max_columns} 列、{max_cells} 个单元格。请拆分文件，或删除远离表格的零散单元格。</translation>
    </message>
    <message>
        <source>{file} is too large: more than {limit} MiB when unpacked. Split it into smaller files.</source>
        <translation>{file} 过大：解压后超过 {limit} MiB。请拆分成几个较小的文件。</translation>
    </message>
    <message>
        <source>Not learnt from: the quality code is not a good one.</source>
        <translation>不参与学习：质量码异常。</translation>
    </message>
    <message>
        <source>Not learnt from: the collection rate is under {limit}%.</source>
        <translation>不参与学习：采集成功率低于 {limit}%。</translation>
    </message>
    <message>
        <source>Not learnt from: the asset is not in service.</source>
        <translation>不参与学习：线路或台区未在运行。</translation>
    </message>
    <message>
        <source>The commonest quality code, {code}, was taken as the good one.</source>
        <translation>已将最常见的质量码 {code} 视为正常。</translation>
    </message>
    <message>
        <source>Not learnt from: a copy of an earlier row.</source>
        <translation>不参与学习：与前面的行重复。</translation>
    </message>
    <message>
        <source>Most ids stand on several rows of one period. Check which columns are the id and the period.</source>
        <translation>多数编号在同一统计期内有多行。请检查哪一列是编号、哪一列是统计期。</translation>
    </message>
    <message>
        <source>Not learnt from: the same id and period with other figures.</source>
        <translation>不参与学习：编号和统计期相同，数值却不同。</translation>
    </message>
    <message>
        <source>There is no column {column}. The columns are: {columns}.</source>
        <translation>没有“{column}”列。现有的列：{columns}。</translation>
    </message>
    <message>
        <source>{file} has no loss rate, and no supplied and sold energy to work it out from. Its columns are: {columns}. Say which is which, in the window or with --column recorded_pct=HEADER.</source>
        <translation>{file} 中没有线损率，也没有可用于计算的供电量和售电量。现有的列：{columns}。请在窗口中或用 --column recorded_pct=列名 指定。</translation>
    </message>
    <message>
        <source>The name was used as the id.</source>
        <translation>已用名称作为编号。</translation>
    </message>
    <message>
        <source>There is no id, so the row&apos;s number was used.</source>
        <translation>没有编号，已用行号代替。</translation>
    </message>
    <message>
        <source>Cannot write {file}: its folder does not exist.</source>
        <translation>无法写入 {file}：所在文件夹不存在。</translation>
    </message>
    <message>
        <source>Choose at least one file.</source>
        <translation>请至少选择一个文件。</translation>
    </message>
    <message>
        <source>Reading {file}</source>
        <translation>正在读取 {file}</translation>
    </message>
    <message>
        <source>No table was found in {file}. It needs a row of headers with rows of figures under it.</source>
        <translation>{file} 中没有找到表格。表格需要有一行表头，其下是数据行。</translation>
    </message>
    <message>
        <source>Looking at the columns</source>
        <translation>正在识别各列</translation>
    </message>
    <message>
        <source>The sheets&apos; names were taken as the offices.</source>
        <translation>已将工作表名作为管理单位。</translation>
    </message>
    <message>
        <source>These rows were rolled up to figures for each asset.</source>
        <translation>这些行已按线路或台区汇总为指标。</translation>
    </message>
    <message>
        <source>Set aside: the row names no asset.</source>
        <translation>未读取：该行没有线路或台区编号。</translation>
    </message>
    <message>
        <source>Set aside: a total or subtotal.</source>
        <translation>未读取：合计或小计行。</translation>
    </message>
    <message>
        <source>Set aside: the header, repeated.</source>
        <translation>未读取：重复的表头。</translation>
    </message>
    <message>
        <source>Set aside: a heading, remark or signature.</source>
        <translation>未读取：小标题、备注或签名行。</translation>
    </message>
    <message>
        <source>Set aside: no table with a header was found here.</source>
        <translation>未读取：此处没有带表头的表格。</translation>
    </message>
    <message>
        <source>Set aside: above the table&apos;s header.</source>
        <translation>未读取：位于表头之上。</translation>
    </message>
    <message>
        <source>Set aside: there are no rows under the header.</source>
        <translation>未读取：表头下没有数据行。</translation>
    </message>
    <message>
        <source>Blank cells were given the value above them.</source>
        <translation>空白单元格已按其上方的值填充。</translation>
    </message>
    <message>
        <source>Feeder id</source>
        <translation>馈线编号</translation>
    </message>
    <message>
        <source>District id</source>
        <translation>台区编号</translation>
    </message>
    <message>
        <source>Line losses</source>
        <translation>线损数据</translation>
    </message>
    <message>
        <source>How to fill it in</source>
        <translation>填写说明</translation>
    </message>
    <message>
        <source>Write one row for each feeder or district and each period, such as 2024-06 or 2024-06-30.</source>
        <translation>每条线路或台区的每个统计期填一行，统计期如 2024-06 或 2024-06-30。</translation>
    </message>
    <message>
        <source>Fill in the yellow columns. Each of the others makes the estimates better, and may be left blank.</source>
        <translation>黄色列必填。其余各列可留空，填得越全，估算越准。</translation>
    </message>
    <message>
        <source>Write 3.5 for 3.5%. A blank rate is worked out from the energies.</source>
        <translation>3.5% 填写为 3.5。线损率留空时由电量计算。</translation>
    </message>
    <message>
        <source>You may add columns of your own.</source>
        <translation>可以自行增加其他列。</translation>
    </message>
    <message>
        <source>Not used: it is a total of the periods, or belongs to another period.</source>
        <translation>未使用：该列是各期的合计，或属于其他统计期。</translation>
    </message>
    <message>
        <source>Every rate is 0, as formulas never calculated are, so the rates were read as blank.</source>
        <translation>线损率全为 0，可能是未经计算的公式，已按空值处理。</translation>
    </message>
    <message>
        <source>{file}, row {row}, has more cells than the header, so its values cannot be placed. Put quotes around any value that holds the separator.</source>
        <translation>{file} 第 {row} 行的单元格比表头多，无法对应到各列。请给含有分隔符的值加上引号。</translation>
    </message>
    <message>
        <source>Not used: its energies are for longer periods than the main table&apos;s.</source>
        <translation>未使用：其电量的统计期比主表的长。</translation>
    </message>
    <message>
        <source>Nothing was supplied, so the rate was read as not computable.</source>
        <translation>供电量为零或为负，线损率按不可算处理。</translation>
    </message>
</context>
</TS>
