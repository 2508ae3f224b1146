"""The Chinese for what is said while a table is read."""

CHINESE_READING: dict[str, str] = {
    "Skipped what is above the header on line {line}.": (
        "已跳过第 {line} 行表头上方的内容。"
    ),
    "The header has {n} columns, and the limit is {limit}. Save the ones that you "
    "need as a new file.": (
        "表头有 {n} 列，上限是 {limit} 列。请把需要的列另存为新文件。"
    ),
    "Two columns are called {name!r} on line {line}. Rename one of them.": (
        "第 {line} 行有两列都叫 {name!r}，请给其中一列改名。"
    ),
    "Skipped the header where it is repeated (lines: {lines}).": (
        "已跳过重复出现的表头（行号：{lines}）。"
    ),
    "There is no file {path}. Check its name and folder.": (
        "找不到文件 {path}，请检查文件名和所在目录。"
    ),
    "{name} is a workbook of another kind. Save it as .xlsx or CSV UTF-8.": (
        "无法读取 {name} 这种格式的工作簿，请另存为 .xlsx 或 CSV UTF-8。"
    ),
    "Only an .xlsx file has sheets. Leave out --sheet.": (
        "只有 .xlsx 文件才有工作表，请去掉 --sheet。"
    ),
    "The limit is {limit} MB. Save a sample of the rows.": (
        "文件不能超过 {limit} MB，请抽取一部分行另存。"
    ),
    "{name} is not {encoding} text. Save it as CSV UTF-8, or name its encoding: "
    "--encoding gbk for Chinese Excel, --encoding cp1252 for Western Excel, "
    "--encoding utf-16 for Excel's Unicode Text.": (
        "{name} 不是 {encoding} 编码的文本。请另存为 CSV UTF-8，或指明编码：中文版 "
        "Excel 用 --encoding gbk，西文版 Excel 用 --encoding cp1252，Excel 的“"
        "Unicode 文本”用 --encoding utf-16。"
    ),
    "{encoding!r} is no encoding. Try utf-8 or gbk.": (
        "没有 {encoding!r} 这种编码，可以试试 utf-8 或 gbk。"
    ),
    "Line {line} holds a NUL (a zero byte), which is not text. The file may be "
    "damaged: export it again, or delete that character.": (
        "第 {line} 行含有 NUL（零字节），这不是文本字符。文件可能已损坏，请重新导出，"
        "或删除该字符。"
    ),
    "Quote marks join lines {line} to {last} into one row, but these look like "
    "separate rows. Delete the stray marks or add --quotes text. If it is one row, "
    "add --quotes pairs.": (
        "引号把第 {line} 至 {last} 行连成了一行，但它们看起来是各自独立的。请删除多余"
        "的引号，或加上 --quotes text；如果确实是一行，请加上 --quotes pairs。"
    ),
    "Line {line} has a quote mark that does not close at the end of a cell. Delete "
    "it, or add --quotes text.": (
        "第 {line} 行有一个引号没有在单元格末尾闭合。请删除它，或加上 --quotes text。"
    ),
    "Line {line} has a cell of over {limit:,} characters. Shorten it, or delete "
    "its column.": (
        "第 {line} 行有一个单元格超过 {limit:,} 个字符。请缩短它，或删除这一列。"
    ),
    "A quoted cell runs from line {line} to line {last}, past the limit of "
    "{limit:,} characters. Shorten it, or close its quote mark.": (
        "有一个带引号的单元格从第 {line} 行延续到第 {last} 行，超过了 {limit:,} 个字"
        "符的上限。请缩短它，或补上闭合的引号。"
    ),
    "The file has no row of two or more cells. It needs a header and rows, with "
    "cells separated by commas, semicolons or tabs.": (
        "文件中没有哪一行含有两个或更多单元格。文件需要有表头和数据行，单元格之间用逗"
        "号、分号或制表符分隔。"
    ),
    "Line {line} has {n} cells, but the header on line {header} has {width}. "
    "Complete the row, put quotes round a cell that contains {separator!r}, or "
    "delete a line of notes.": (
        "第 {line} 行有 {n} 个单元格，而第 {header} 行的表头有 {width} 个。请补全这一"
        "行，或给含有 {separator!r} 的单元格加上引号；如果这一行是备注，请删除。"
    ),
    "No rows follow the header on line {line}. Add some.": (
        "第 {line} 行的表头下面没有数据，请先添加数据。"
    ),
    "No column is called {wanted!r}. The header seems to be: {names}. Use one of "
    "these, or add a header row.": (
        "没有名为 {wanted!r} 的列。表头似乎是：{names}。请从中选择，或给文件加上表头。"
    ),
    "The limit is {limit:,} rows. Save a random sample of them.": (
        "最多只能读取 {limit:,} 行，请随机抽取一部分另存。"
    ),
    "The limit for a workbook is {limit} MB when unpacked. Save the sheet as CSV "
    "UTF-8.": ("工作簿解压后不能超过 {limit} MB，请把工作表另存为 CSV UTF-8。"),
    "{name} cannot be opened as a workbook. It may be damaged, locked with a "
    "password, or a renamed file of another kind. Save it again as .xlsx.": (
        "无法把 {name} 作为工作簿打开：它可能已损坏、设有密码，或是改了扩展名的其他文"
        "件。请重新保存为 .xlsx。"
    ),
    "Read the sheet {sheet!r}, with any hidden rows. Numbers are as stored, not as "
    "shown: 8% is 0.08.": (
        "已读取工作表 {sheet!r}（包括隐藏的行）。数值取存储值而非显示值，例如 8% 读作"
        " 0.08。"
    ),
    "A cell merged down several rows counts in each of them (cells filled: {n:,}).": (
        "纵向合并的单元格，其值已填入所跨的每一行（共填入 {n:,} 格）。"
    ),
    "Choose one of the workbook's sheets with --sheet: {names}.": (
        "请用 --sheet 选择一张工作表：{names}。"
    ),
    "Cell {cell} holds a formula whose result was not saved. Open the workbook in "
    "a spreadsheet program, and save it again.": (
        "单元格 {cell} 是公式，但文件里没有保存计算结果。请用电子表格软件打开工作簿，"
        "再保存一次。"
    ),
    "Cell {cell} lies beyond the limit for rows or columns. Copy the table, or a "
    "sample of it, to a new sheet.": (
        "单元格 {cell} 超出了行数或列数的上限。请把表格（或其中一部分）复制到新的工作"
        "表。"
    ),
    "{cell!r} on line {line}, column {name!r}, may be a number or a list. Add "
    '--decimal comma, or --categories "{name}".': (
        "第 {line} 行 {name!r} 列的 {cell!r} 可能是小数，也可能是多个选项。请加上 "
        '--decimal comma 或 --categories "{name}"。'
    ),
    "{cell!r} on line {line}, column {name!r}, can be read in two ways. Give the "
    "decimal mark: --decimal point or --decimal comma.": (
        "第 {line} 行 {name!r} 列的 {cell!r} 有两种读法。请指明小数点的写法："
        "--decimal point（句点）或 --decimal comma（逗号）。"
    ),
    "Column {name!r} holds dates, but line {line} has {cell!r}. Correct or empty "
    'the cell, or add --drop "{name}" or --categories "{name}".': (
        "{name!r} 列是日期，但第 {line} 行是 {cell!r}。请改正或清空该单元格，或加上 "
        '--drop "{name}" 或 --categories "{name}"。'
    ),
    "The date {cell!r} on line {line}, column {name!r}, can be read in more than "
    "one way. Give the order of day, month and year: {options}.": (
        "第 {line} 行 {name!r} 列的日期 {cell!r} 有不止一种读法。请指明日（d）、月（m"
        "）、年（y）的顺序：{options}。"
    ),
    "In {name!r}, values that differ only in spaces are one category.": (
        "{name!r} 列中只有空格不同的取值已归为同一类别。"
    ),
    "{cell!r} on line {line}, column {name!r}, may be a class or a gap. Add "
    '--categories "{name}" to keep it, or --missing "{cell}".': (
        "第 {line} 行 {name!r} 列的 {cell!r} 可能是一个类别，也可能表示缺失。是类别请"
        '加上 --categories "{name}"，是缺失请加上 --missing "{cell}"。'
    ),
    "In {name!r}, kept as a category and not as a gap: {marks}.": (
        "{name!r} 列中的 {marks} 保留为类别，没有当作缺失值。"
    ),
    "Read {name!r} as dates: {cell} is {date}. If they are amounts, add --numbers "
    '"{name}".': (
        '{name!r} 列按日期读取：{cell} 即 {date}。如果它们是数量，请加上 --numbers "'
        '{name}"。'
    ),
    "Read {name!r} as dates: {cell!r} is {date}.": (
        "{name!r} 列按日期读取：{cell!r} 即 {date}。"
    ),
    "Column {name!r} holds numbers, but line {line} has {cell!r}, which is not a "
    "number like {model}. Correct or empty the cell, and keep units in the header. "
    "If it marks a gap, name it in --missing. If the values are names, add "
    '--categories "{name}".': (
        "{name!r} 列是数值，但第 {line} 行的 {cell!r} 不是形如 {model} 的数。请改正或"
        "清空该单元格，单位应写在表头里。如果它表示缺失，请用 --missing 指明。如果这"
        '一列是类别，请加上 --categories "{name}"。'
    ),
    "In {name!r}, a dash is read as 0.": ("{name!r} 列中的短横线已读作 0。"),
    "The dash on line {line}, column {name!r}, may mean zero or unknown. Add "
    "--dash zero or --dash missing.": (
        "第 {line} 行 {name!r} 列的短横线可能表示零，也可能表示未知。请加上 --dash "
        "zero 或 --dash missing。"
    ),
    "{name!r} is needed, so take it out of --drop.": (
        "分析要用到 {name!r} 列，请不要把它列在 --drop 中。"
    ),
    "Left out {n:,} of the rows as totals or averages (lines: {lines}).": (
        "已舍弃 {n:,} 个合计行或平均值行（行号：{lines}）。"
    ),
    "text with {n:,} different values; --categories uses it": (
        "文本，有 {n:,} 种取值；要使用它，请加 --categories"
    ),
    "it holds dates": "这一列是日期",
    "it is empty": ("整列为空"),
    "it has only one value": ("只有一种取值"),
    "{name!r} has one value and gaps, so it is a category: filled or not.": (
        "{name!r} 列只有一种取值，其余为空，因此按“有值”和“无值”两个类别处理。"
    ),
    "{name!r} has {n:,} different values, and the limit for --categories is {limit}"
    '. Merge some, or add --drop "{name}".': (
        "{name!r} 列有 {n:,} 种取值，而 --categories 的上限是 {limit} 种。请合并一些"
        '类别，或加上 --drop "{name}"。'
    ),
    "an identifier; --numbers or --categories uses it": (
        "编号；要使用它，请加 --numbers 或 --categories"
    ),
    "{name!r} counts the rows, and is used because no other column is left.": (
        "{name!r} 列是行的序号，但没有别的列可用，所以仍然使用它。"
    ),
    "it counts the rows; --time or --numbers uses it": (
        "行的序号；要使用它，请加 --time 或 --numbers"
    ),
    "The column {name!r} cannot be used ({reason}). Choose another.": (
        "无法使用 {name!r} 列（{reason}），请另选一列。"
    ),
    "Read with a decimal comma: {names}.": ("以下各列按逗号作小数点读取：{names}。"),
    "Read as missing: {marks} (in {names}).": (
        "{marks} 已记为缺失值（所在列：{names}）。"
    ),
    "Left out {name} ({reason}).": ("已舍弃 {name}（{reason}）。"),
    "Line {line} has a cell under no heading. A number such as 5,3 may have been "
    'split in two: put quotes round it. Otherwise name the column, or add --drop "'
    '{name}".': (
        "第 {line} 行有一个单元格没有对应的列名。可能是 5,3 这样的数被拆成了两格，请"
        '给它加上引号；否则请给这一列命名，或加上 --drop "{name}"。'
    ),
    "Line {line} is a total or an average of other rows (all such lines: {lines}). "
    "Add --totals drop, or --totals keep if it is a coincidence.": (
        "第 {line} 行是其他行的合计或平均值（这样的行有：{lines}）。请加上 --totals "
        "drop；如果只是巧合，请加上 --totals keep。"
    ),
    "{cell!r} on line {line}, column {name!r}, differs from {usual!r} only in "
    "letter case or width. Add --case merge if they mean the same, or --case keep.": (
        "第 {line} 行 {name!r} 列的 {cell!r} 与 {usual!r} 只有大小写或全半角不同。含"
        "义相同请加上 --case merge，否则请加上 --case keep。"
    ),
    "Merged in {name!r}: {pairs}.": ("{name!r} 列中已合并：{pairs}。"),
    "a CSV or .xlsx file with a header": ("带表头的 CSV 或 .xlsx 文件"),
    "the column to predict": ("要预测的列"),
    "the sheet, if a workbook has several": ("工作簿有多张工作表时，要读取的那一张"),
    "columns to leave out": ("要舍弃的列"),
    "columns whose values are names, even if written in digits": (
        "按类别处理的列，即使取值是数字"
    ),
    "columns of amounts, even if they look like dates or counters": (
        "按数值处理的列，即使看起来像日期或序号"
    ),
    "if a file can be read in two ways": ("文件有两种读法时"),
    "gbk, cp1252, utf-16, ... (default: utf-8)": (
        "gbk、cp1252、utf-16 等（默认为 utf-8）"
    ),
    "what else marks a missing value, such as -999": ("其他表示缺失的写法，例如 -999"),
    "the decimal mark": ("小数点是句点还是逗号"),
    "the order of day, month and year": ("日、月、年的顺序"),
    "what a dash among numbers means": ("数值列中短横线的含义"),
    "for categories that differ only in case": ("只有大小写不同的类别如何处理"),
    "for rows that add up other rows": ("合计行如何处理"),
    "whether quote marks enclose cells": ("引号是用来括起单元格，还是普通字符"),
}
