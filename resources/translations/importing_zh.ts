<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name />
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
        <source>{field} was worked out from other columns.</source>
        <translation>{field}由其他列计算得出。</translation>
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
        <source>The commonest quality code, {code}, was taken as the good one.</source>
        <translation>已将最常见的质量码 {code} 视为正常。</translation>
    </message>
    <message>
        <source>Most ids stand on several rows of one period. Check which columns are the id and the period.</source>
        <translation>多数编号在同一统计期内有多行。请检查哪一列是编号、哪一列是统计期。</translation>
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
        <translation>黄色列必填。其余各列可留空，填得越全，合理线损率越准。</translation>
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
        <source>Every rate is 0, as formulas never calculated are, so the rates were read as blank.</source>
        <translation>线损率全为 0，可能是未经计算的公式，已按空值处理。</translation>
    </message>
    <message>
        <source>Nothing was supplied, so the rate was read as not computable.</source>
        <translation>供电量为零或为负，线损率按不可算处理。</translation>
    </message>
    <message>
        <source>Not read, though no rule sets these rows aside. Save them as a table of their own.</source>
        <translation>这些行未被读入，且不属于任何排除规则。请将其另存为单独的表格。</translation>
    </message>
    <message>
        <source>It includes the PV export</source>
        <translation>已包含光伏上网电量</translation>
    </message>
    <message>
        <source>The PV export must be added to it</source>
        <translation>未包含，需加上光伏上网电量</translation>
    </message>
    <message>
        <source>Does the supplied energy include the PV export?</source>
        <translation>供电量是否已包含光伏上网电量？</translation>
    </message>
    <message>
        <source>{file}: most loss rates come out absurd, such as {rate}% in row {row}. Check what these columns are, and their units: {columns}. Settle them in the window, or with --unit HEADER=UNIT.</source>
        <translation>{file}：大部分线损率明显不合常理，如第 {row} 行为 {rate}%。请核对这些列的含义和单位：{columns}。可在窗口中指定，或使用 --unit 表头=单位。</translation>
    </message>
    <message>
        <source>the quality code is not a good one</source>
        <translation>质量码异常</translation>
    </message>
    <message>
        <source>the asset is not in service</source>
        <translation>设备未在运行</translation>
    </message>
    <message>
        <source>Not learnt from: {rule}.</source>
        <translation>不参与学习：{rule}。</translation>
    </message>
    <message>
        <source>the recorded rate is not the one that the energies give</source>
        <translation>统计线损率与电量算出的不一致</translation>
    </message>
    <message>
        <source>a copy of an earlier row</source>
        <translation>与前面的行重复</translation>
    </message>
    <message>
        <source>the same id and period with other figures</source>
        <translation>编号和统计期相同但数值不同</translation>
    </message>
    <message>
        <source>{question} The data does not settle it, so this was assumed: “{answer}”. Answer in the window, or with --answer {key}={options}.</source>
        <translation>{question}数据不足以判断，暂按“{answer}”处理。可在窗口中确认，或使用 --answer {key}={options}。</translation>
    </message>
    <message>
        <source>The answer to {key} must be one of: {options}.</source>
        <translation>{key} 的取值只能是：{options}。</translation>
    </message>
    <message>
        <source>Every asset's energy grows from one period to the next. What are the energies?</source>
        <translation>所有线路或台区的电量都逐期增大。表中是哪种电量？</translation>
    </message>
    <message>
        <source>Totals since the start of the year or month</source>
        <translation>年初或月初以来的累计电量</translation>
    </message>
    <message>
        <source>Each period's own</source>
        <translation>当期电量</translation>
    </message>
    <message>
        <source>The energies were running totals, so each period's own were worked out from the period before.</source>
        <translation>表中为累计电量，已减去上期累计值，换算为当期电量。</translation>
    </message>
    <message>
        <source>Read as blank: the running total of the period before is missing.</source>
        <translation>按空值处理：缺少上期的累计电量。</translation>
    </message>
    <message>
        <source>This is a result of this program. Only its rows were read.</source>
        <translation>这是本程序导出的结果，只读取了其中的明细。</translation>
    </message>
    <message>
        <source>This is a result of this program, so its figures were not read.</source>
        <translation>这是本程序导出的结果，未读取其中的线损数据。</translation>
    </message>
    <message>
        <source>The names of the sheets or files were taken as the offices.</source>
        <translation>已将工作表名或文件名作为单位名称。</translation>
    </message>
    <message>
        <source>These rows share an id and a period but not their figures, and all count. Keep only the right one.</source>
        <translation>这些行的编号和统计期相同但数值不同，目前均计入统计。请只保留正确的一行。</translation>
    </message>
</context>
</TS>
