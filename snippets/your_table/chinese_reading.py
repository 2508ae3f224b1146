"""The Chinese for what is said while a table is read."""

CHINESE_READING: dict[str, str] = {
    "Read {name!r} as dates: {cell} is {date}.": (
        "{name!r} 列按日期读取：{cell} 即 {date}。"
    ),
    "Column {name!r} holds dates, but line {line} has {cell!r}. Correct or empty "
    'the cell, or add --drop "{name}" or --categories "{name}".': (
        "{name!r} 列是日期，但第 {line} 行是 {cell!r}。请改正或清空该单元格，或加上 "
        '--drop "{name}" 或 --categories "{name}"。'
    ),
    ' If they are amounts, add --numbers "{name}".': (
        '如果它们是数量，请加上 --numbers "{name}"。'
    ),
    "Column {name!r} holds numbers, but line {line} has {cell!r}, which is not a "
    "number like {model}. Correct or empty the cell, and keep units in the header. "
    "If it marks a gap, name it in --missing. If the values are names, add "
    '--categories "{name}".': (
        "{name!r} 列是数值，但第 {line} 行的 {cell!r} 不是形如 {model} 的数。请改正或"
        "清空该单元格，单位应写在表头里。如果它表示缺失，请用 --missing 指明。如果这一"
        '列是类别，请加上 --categories "{name}"。'
    ),
    "In {name!r}, a dash is read as 0.": "{name!r} 列中的短横线已读作 0。",
    "{cell!r} on line {line}, column {name!r}, may mean zero or unknown. Add "
    "--dash zero or --dash missing.": (
        "第 {line} 行 {name!r} 列的 {cell!r} 可能表示零，也可能表示未知。请加上 "
        "--dash zero 或 --dash missing。"
    ),
    "{cell!r} on line {line}, column {name!r}, differs from {usual!r} only in "
    "letter case or width. Add --case merge or --case keep.": (
        "第 {line} 行 {name!r} 列的 {cell!r} 与 {usual!r} 只有大小写或全半角不同。含义"
        "相同请加上 --case merge，否则请加上 --case keep。"
    ),
    "{cell!r} on line {line}, column {name!r}, can be read in more than one way. "
    "Add one of these: {options}.": (
        "第 {line} 行 {name!r} 列的 {cell!r} 有不止一种读法。请加上其中一个选项："
        "{options}。"
    ),
    "Merged in {name!r}: {pairs}.": "{name!r} 列中已合并：{pairs}。",
    "{cell!r} on line {line}, column {name!r}, may be a category or a gap. Add "
    '--categories "{name}" to keep it, or --missing "{cell}".': (
        "第 {line} 行 {name!r} 列的 {cell!r} 可能是一个类别，也可能表示缺失。是类别请"
        '加上 --categories "{name}"，是缺失请加上 --missing "{cell}"。'
    ),
    "In {name!r}, {cell!r} is a category.": (
        "{name!r} 列中的 {cell!r} 算作一个类别，没有当作缺失值。"
    ),
    "{cell!r} on line {line}, column {name!r}, may be a number or a list. Add "
    '--decimal comma, or --categories "{name}".': (
        "第 {line} 行 {name!r} 列的 {cell!r} 可能是小数，也可能是多个选项。请加上 "
        '--decimal comma 或 --categories "{name}"。'
    ),
    "it counts the rows; --time or --numbers uses it": (
        "行的序号；要使用它，请加 --time 或 --numbers"
    ),
    "it is empty": "整列为空",
    "it holds dates": "这一列是日期",
    "Lines that total or average others: {lines}.": (
        "以下各行是其他行的合计或平均值（行号：{lines}）。"
    ),
    "{name!r} counts the rows, but is the only feature.": (
        "{name!r} 列是行的序号，但没有别的特征可用，所以仍然使用它。"
    ),
    "Read with a decimal comma: {names}.": "以下各列按逗号作小数点读取：{names}。",
    "Read as missing: {marks} (in {names}).": (
        "{marks} 已记为缺失值（所在列：{names}）。"
    ),
    "Left out {name} ({why}).": "已舍弃 {name}（{why}）。",
    "text with {n:,} different values; --categories uses it": (
        "文本，有 {n:,} 种取值；要使用它，请加 --categories"
    ),
    "it has only one value": "只有一种取值",
    "{cell!r} on line {line} is under no heading. A number such as 5,3 may have "
    "been split in two: put quotes round it. Otherwise name the column, or add "
    '--drop "{name}".': (
        "第 {line} 行的 {cell!r} 没有对应的列名。可能是 5,3 这样的数被拆成了两格，请给"
        '它加上引号；否则请给这一列命名，或加上 --drop "{name}"。'
    ),
    "{name!r} is needed, but cannot be used ({why}).": (
        "分析要用到 {name!r} 列，但它无法使用（{why}）。请检查这一列和所加的选项。"
    ),
    "{name!r} is a category: filled or not.": (
        "{name!r} 列按“有值”和“无值”两个类别处理。"
    ),
    " Left out all {n:,}.": "这 {n:,} 行已全部舍弃。",
    "{name!r} has over {limit} categories. Merge some.": (
        "{name!r} 列的类别超过 {limit} 种，请合并一些。"
    ),
    " Add --totals drop, or --totals keep if it is chance.": (
        "请加上 --totals drop；如果只是巧合，请加上 --totals keep。"
    ),
    "an identifier; --numbers or --categories uses it": (
        "编号；要使用它，请加 --numbers 或 --categories"
    ),
    "if a file can be read in two ways": "文件有两种读法时",
    "a CSV or .xlsx file": "CSV 或 .xlsx 文件",
    "the column to predict": "要预测的列",
    "the sheet, if a workbook has several": "工作簿有多张工作表时，要读取的那一张",
    "gbk, cp1252, ... (default: utf-8)": "gbk、cp1252 等（默认为 utf-8）",
    "columns to leave out": "要舍弃的列",
    "columns of names, even if written in digits": "按类别处理的列，即使取值是数字",
    "columns of amounts, not dates or counters": (
        "按数值处理的列，即使看起来像日期或序号"
    ),
    "what else marks a missing value, such as -999": "其他表示缺失的写法，例如 -999",
    "the decimal mark": "小数点是句点还是逗号",
    "the order of day, month and year": "日、月、年的顺序",
    "what a dash among numbers means": "数值列中短横线的含义",
    "for categories that differ only in case": "只有大小写不同的类别如何处理",
    "for rows that add up other rows": "合计行如何处理",
    "whether quote marks enclose cells": "引号是用来括起单元格，还是普通字符",
    "No column is called {wanted!r}. The header seems to be: {names}. Use one of "
    "these, or add a header row.": (
        "没有名为 {wanted!r} 的列。表头似乎是：{names}。请从中选择，或给文件加上表头。"
    ),
    "The limits are {mb} MB, {rows:,} rows and {columns} columns. Save a part.": (
        "文件最大 {mb} MB，最多 {rows:,} 行、{columns} 列。请取一部分另存。"
    ),
    "There is no file {path}. Check its name.": "找不到文件 {path}，请检查文件名。",
    "Save this kind of workbook as .xlsx or CSV UTF-8.": (
        "无法读取这种格式的工作簿，请另存为 .xlsx 或 CSV UTF-8。"
    ),
    "Skipped lines that are no data: {lines}.": "已跳过不是数据的行（行号：{lines}）。",
    "Two columns are called {name!r}. Rename one.": (
        "有两列都叫 {name!r}，请给其中一列改名。"
    ),
    "Line {n} holds a NUL (a zero byte). Delete it.": (
        "第 {n} 行含有 NUL（零字节），请删除它。"
    ),
    "Line {line} has a quote mark without a partner. Try --quotes text.": (
        "第 {line} 行有一个不成对的引号，请试试 --quotes text。"
    ),
    "No line has commas, semicolons or tabs between cells.": (
        "没有哪一行能分成多个单元格。请用逗号、分号或制表符分隔。"
    ),
    "No rows follow the header. Add some.": "表头下面没有数据，请先添加数据。",
    "Only an .xlsx file has sheets. Leave out --sheet.": (
        "只有 .xlsx 文件才有工作表，请去掉 --sheet。"
    ),
    "The file is not {encoding} text. Save it as CSV UTF-8, or name its encoding: "
    "--encoding gbk for Chinese Excel, --encoding cp1252 for Western Excel, "
    "--encoding utf-16 for Excel's Unicode Text.": (
        "文件不是 {encoding} 编码的文本。请另存为 CSV UTF-8，或指明编码：中文版 Excel "
        "用 --encoding gbk，西文版 Excel 用 --encoding cp1252，Excel 的“Unicode 文本”"
        "用 --encoding utf-16。"
    ),
    "Line {line} has {n} cells, but the header has {width}. Complete the shorter, "
    "quote a cell with {mark!r} in it, or delete a note.": (
        "第 {line} 行有 {n} 个单元格，而表头有 {width} 个。请补全较短的一方，或给含有 "
        "{mark!r} 的单元格加上引号；如果这一行是备注，请删除。"
    ),
    "Quote marks join lines {line} to {last} into one row. If stray, add --quotes "
    "text; if not, --quotes pairs.": (
        "引号把第 {line} 至 {last} 行连成了一行。如果引号是多余的，请加上 --quotes "
        "text；否则请加上 --quotes pairs。"
    ),
    "The sheet spans {cells}. Copy the table to a new one.": (
        "工作表的范围达到 {cells}，请把表格复制到新的工作表。"
    ),
    "Read the sheet {sheet!r} as stored: 8% is 0.08, hidden rows count, and a "
    "merged cell counts in each of its rows.": (
        "已按存储的值读取工作表 {sheet!r}：8% 读作 0.08，隐藏的行也会读入，合并单元格"
        "的值属于所跨的每一行。"
    ),
    "Choose a sheet with --sheet: {names}.": "请用 --sheet 选择一张工作表：{names}。",
    "The limit is {limit} MB when unpacked. Save the sheet as CSV.": (
        "工作簿解压后不能超过 {limit} MB，请把工作表另存为 CSV。"
    ),
    "The workbook is damaged, locked or not .xlsx. Save it again.": (
        "工作簿已损坏、设有密码，或者并不是 .xlsx 文件。请重新保存。"
    ),
    "Cell {cell} holds a formula whose result seems not to be saved. Recalculate "
    "it in a spreadsheet program, and save as CSV UTF-8.": (
        "单元格 {cell} 是公式，但文件里似乎没有保存计算结果。请用电子表格软件重新计"
        "算，再另存为 CSV UTF-8。"
    ),
}
