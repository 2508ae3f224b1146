"""The Chinese for the report, its figures and the options."""

CHINESE_REPORT = {
    # analysis.py
    "Working out the intervals": "正在计算置信区间",
    "Looking for odd rows and columns": "正在查找可疑的行和列",
    # chapters.py
    "Judging a model": "评价模型",
    "Preparing data": "准备数据",
    "What is learning?": "什么是学习？",
    "Boosting": "提升法",
    "Regression that explains": "用回归解释数据",
    "Generalised linear models": "广义线性模型",
    "Rows in groups": "分组数据",
    "Logistic regression": "逻辑回归",
    "Many classes, and judging a classifier": "多分类与分类器的评价",
    "Ridge regression": "岭回归",
    "Robust regression": "稳健回归",
    "Rows in time": "时间序列",
    "Uncertainty and diagnostics": "不确定性与诊断",
    "Weighted least squares": "加权最小二乘",
    "--book needs an address such as https://…, or a built site's folder.": (
        "--book 需要形如 https://… 的网址，或已构建好的网站所在的文件夹。"
    ),
    # command.py
    "Error: {error}": "错误：{error}",
    "Reading the file": "正在读取文件",
    # figure.py
    "{name}: {model}, held-out rows": "{name}：{model}，留出样本",
    "predicted": "预测值",
    "actual": "实际值",
    "error / √predicted": "残差 / √预测值",
    "actual - predicted": "实际值 - 预测值",
    "precision": "精确率",
    "recall": "召回率",
    "threshold for {name}": "判为 {name} 的阈值",
    "share": "比例",
    "log of the rate ratio per s.d., and 95% interval": (
        "每标准差的对数率比及 95% 置信区间"
    ),
    "coefficient per s.d., and 95% interval": "每标准差的系数及 95% 置信区间",
    # findings.py
    "log loss {value}": "对数损失 {value}",
    "With shuffled folds, {model} would claim {score}.": (
        "若随机分折，{model}会得到 {score}。"
    ),
    "Time is {name}: each row is predicted from earlier ones.": (
        "以 {name} 为时间：每个样本只用更早的样本来预测。"
    ),
    "If the order does not matter, add --time none.": (
        "若先后顺序无关紧要，请加 --time none。"
    ),
    "The time is not a feature. --trend adds a trend and seasons.": (
        "时间本身不是特征。加 --trend 可引入趋势和季节。"
    ),
    "Each {name} is predicted from the other groups.": (
        "每个 {name} 都由其他组的样本来预测。"
    ),
    "If {name} counts something, add --kind count.": (
        "若 {name} 是计数，请加 --kind count。"
    ),
    "The model is for the rate: {name} per unit of {exposure}.": (
        "模型针对的是发生率：每单位 {exposure} 的 {name}。"
    ),
    "{name} is treated as a count, so no prediction is negative.": (
        "{name} 按计数处理，所以预测值不会为负。"
    ),
    "For a straight line instead, add --kind quantity.": (
        "若要拟合直线，请加 --kind quantity。"
    ),
    "If rows differ in size or duration, name that column with --exposure.": (
        "若各行的规模或时长不同，请用 --exposure 指定那一列。"
    ),
    "The count grows with {names}.": "计数随 {names} 增大。",
    "{name} alone explains {share:.1%} of the target.": (
        "仅 {name} 一列就解释了目标的 {share:.1%}。"
    ),
    "If it is known only afterwards, leave it out with --drop.": (
        "若它事后才能得知，请用 --drop 去掉。"
    ),
    "The class {name} is rare: {share:.1%} of the rows.": (
        "类别 {name} 很稀有，只占样本的 {share:.1%}。"
    ),
    "Accuracy hides it. Judge by AUC, log loss, precision and recall.": (
        "准确率反映不出它，请看 AUC、对数损失、精确率和召回率。"
    ),
    "No model does clearly better than the baseline.": "没有哪个模型明显好于基线。",
    "Boosting reaches {trees}, and the linear model only {line}.": (
        "提升法达到 {trees}，线性模型只有 {line}。"
    ),
    "Curves or interactions matter, which the coefficients do not show.": (
        "存在非线性或交互作用，系数反映不出这些规律。"
    ),
    "The coefficients use the {n:,} rows with no missing number.": (
        "系数只用了数值没有缺失的 {n:,} 行。"
    ),
    "Too few rows are complete, so gaps were filled with medians.": (
        "完整的行太少，缺失值已用中位数填补。"
    ),
    "That biases coefficients. Leave out the emptiest columns with --drop.": (
        "系数会因此有偏。请用 --drop 去掉缺失最多的列。"
    ),
    "The intervals count {n:,} groups of {name}, not the rows.": (
        "置信区间以按 {name} 分成的 {n:,} 个组为独立单位，而不是各行。"
    ),
    "The intervals allow for errors that are alike at nearby times.": (
        "置信区间已计入相邻时间的误差相关。"
    ),
    "The intervals allow for unequal variance, in independent rows.": (
        "置信区间允许异方差，但假定各样本独立。"
    ),
    "These coefficients come from a penalised fit, and have no intervals.": (
        "这些系数来自带惩罚的拟合，没有置信区间。"
    ),
    "There are too few rows for so many features.": "相对于特征数，样本太少。",
    "The features separate the outcomes, so no finite fit is best.": (
        "特征能把不同的结果分开，所以最优的系数不是有限值。"
    ),
    "The fit is exact: the target seems computed from these columns.": (
        "拟合没有任何误差：目标似乎是由这些列算出来的。"
    ),
    "The residuals drift: their autocorrelation is {rho:.2f}.": (
        "残差持续漂移，自相关系数为 {rho:.2f}。"
    ),
    "No interval would be honest. Try changes in place of levels.": (
        "此时置信区间不可信。可以改用差分后的数据。"
    ),
    "The outcome never varies where {names}.": "{names} 时，结果始终不变。",
    "Such an effect has no finite estimate; the rest use the other rows.": (
        "这类效应没有有限的估计值；其余系数用剩下的行估计。"
    ),
    "No coefficient for {names}.": "无法估计系数：{names}。",
    "In these rows each is constant, or follows from other columns.": (
        "在所用的行里，它们是常数，或可由其他列推出。"
    ),
    "No interval for {names}.": "没有置信区间：{names}。",
    "Each rests on a single row, group or time.": (
        "它们只由单独一行、一个组或一个时间点决定。"
    ),
    "Nearly repeated by other columns: {names}.": "与其他列高度共线：{names}。",
    "That makes their intervals over three times as wide.": (
        "它们的置信区间因此宽了两倍以上。"
    ),
    "The variance is {ratio} times Poisson's. Any intervals allow for it.": (
        "方差是泊松分布的 {ratio} 倍，置信区间（如有）已计入这一点。"
    ),
    "There are under five events for each coefficient.": (
        "平均每个系数对应的事件不足五个。"
    ),
    "The estimates then tend to be too large, and the intervals rough.": (
        "此时估计值往往偏大，置信区间也只是粗略的。"
    ),
    "These compare rows of one group, so lasting differences drop out.": (
        "这些系数只比较同一组内的样本，组间的固定差异已被消去。"
    ),
    "Line {line} has {actual}, where it expects {expected}.": (
        "第 {line} 行是 {actual}，而拟合值是 {expected}。"
    ),
    "They may be sound rows on a curve that no line follows.": (
        "这些行也可能没有错，只是落在直线无法拟合的曲线上。"
    ),
    "A robust fit disagrees with {n:,} of the rows, all kept.": (
        "有 {n:,} 行与稳健回归的结果相差很大（均已保留）。"
    ),
    "The same subjects seem to return at each time.": "各个时间点上似乎是同一批个体。",
    "Name them with --group, or the intervals are too narrow.": (
        "请用 --group 指定个体，否则置信区间会偏窄。"
    ),
    "Neighbouring rows have alike errors (correlation {rho:.2f}).": (
        "相邻各行的误差很相似（相关系数 {rho:.2f}）。"
    ),
    "If they are in time or in groups, add --time or --group.": (
        "若样本有时间先后或分成若干组，请加 --time 或 --group。"
    ),
    "Many rows are exact copies of others.": "有许多行与别的行完全相同。",
    "Each is held out with its copies, which a model could look up.": (
        "相同的行总是一起留出，以免模型直接查到答案。"
    ),
    "identical rows": "相同行",
    "The line predicts values below 0.": "直线给出了小于 0 的预测值。",
    "The predictions are almost perfect.": "预测几乎毫无误差。",
    "Check that no column is worked out from the target.": (
        "请确认没有哪一列是由目标算出来的。"
    ),
    "Scored rows of class {name}: {n:,}, in {k} of the folds.": (
        "参与评分的 {name} 类样本有 {n:,} 个，分布在 {k} 折中。"
    ),
    "With so few, AUC, precision and recall are largely luck.": (
        "这么少，AUC、精确率和召回率多半取决于运气。"
    ),
    "Where columns repeat each other, --drop one of them.": (
        "若几列互相重复，请用 --drop 去掉其中一列。"
    ),
    "The model's score rests mostly on one row.": "模型的分数主要由一行决定。",
    # folds.py
    "Nearly all rows have the same time, so there is no past to learn from. Add "
    "--time none.": "几乎所有行的时间都相同，没有可供学习的过去。请加 --time none。",
    # models.py
    "baseline (the mean)": "基线（均值）",
    "baseline (the last value)": "基线（最近的值）",
    "baseline (one rate)": "基线（统一的发生率）",
    "baseline (class shares)": "基线（类别比例）",
    "least squares": "最小二乘",
    "ridge": "岭回归",
    "Poisson regression": "泊松回归",
    "logistic regression": "逻辑回归",
    "boosting": "提升法",
    "Fitting fold {k} of {n}": "正在拟合第 {k} 折，共 {n} 折",
    # options.py
    "An option is missing or wrong; --help explains them all.": (
        "缺少选项，或选项有误。加 --help 可查看全部选项的说明。"
    ),
    "Describe a table, score models on it, and explain one.": (
        "描述一张表格，评价几种模型，并解释其中之一。"
    ),
    "the column that orders the rows, or none (default: a date)": (
        "表示先后顺序的列，或 none（默认：日期列）"
    ),
    "the column that says which rows belong together": "表示哪些行属于同一组的列",
    "for a count: the column with each row's size or duration": (
        "用于计数：表示各行规模或时长的列"
    ),
    "add a trend and seasons as features": "把趋势和季节加为特征",
    "what a numeric target is": "数值型目标的种类：连续量或计数",
    "save a diagnostic figure": "保存诊断图",
    "save the report as an HTML page": "把报告保存为 HTML 网页",
    "where the links should find the book": "本书所在的位置，供链接使用",
    "{path} is the table itself. Choose another name.": (
        "{path} 就是这张表格本身。请换一个文件名。"
    ),
    "{path} must be a file that ends in {endings}.": (
        "{path} 必须是文件，扩展名为 {endings}。"
    ),
    "There is no folder {path}.": "文件夹 {path} 不存在。",
    # page.py
    "A first look at {name}": "{name} 的初步分析",
    "The links open the book while uv run mkdocs serve runs on this computer. "
    "For a copy elsewhere, make the report with --book ADDRESS.": (
        "在本机运行 uv run mkdocs serve 时，这些链接会打开本书。若书在别处，"
        "生成报告时请加 --book 地址。"
    ),
    "Chapter: {title}": "相关章节：{title}",
    "Each row was predicted by a fit that had not seen it.": (
        "每个样本都由没见过它的模型来预测。"
    ),
    "{title} the largest, per standard deviation.": "{title}按每标准差计最大的几项。",
    "The largest effects on the rate. Here 0 means no effect.": (
        "对发生率影响最大的几项。图中 0 表示没有影响。"
    ),
    "{path} exists, and is not a report. Choose another name.": (
        "{path} 已经存在，而且不是报告。请换一个文件名。"
    ),
    # problem.py
    "{name} (in years)": "{name}（以年计）",
    "--exposure is for counts. Leave out --kind.": (
        "--exposure 只用于计数。请去掉 --kind。"
    ),
    "Left out {name} (dates, and not the time).": (
        "已舍弃 {name}（是日期，但未用作时间）。"
    ),
    "--trend needs a time. Name its column with --time.": (
        "--trend 需要时间。请用 --time 指定那一列。"
    ),
    "Rows left out because they have no {name}: {n:,}.": (
        "因没有 {name} 而舍弃的行数：{n:,}。"
    ),
    "Only {n} rows can be used to predict {name!r}. Cross-validation needs at "
    "least {least}. Add rows.": (
        "只有 {n} 行可用于预测 {name!r}，而交叉验证至少需要 {least} 行。请增加样本。"
    ),
    "--kind needs a target that holds numbers.": "--kind 要求目标是数值。",
    "The target has only one value in the rows that are left.": (
        "在剩下的行里，目标只有一种取值。"
    ),
    "A count cannot be negative, but line {line} has {value:g}.": (
        "计数不能为负，但第 {line} 行是 {value:g}。"
    ),
    "--group needs two groups or more in {name!r}.": (
        "--group 要求 {name!r} 至少有两个组。"
    ),
    "(missing)": "（缺失）",
    "{name}: {level} instead of {usual}": "{name}：{level} 相对于 {usual}",
    "The target {name!r} has only the class {only!r}. If an empty cell means "
    "another class, write that class in.": (
        "目标 {name!r} 只有 {only!r} 一个类别。若空单元格表示另一类，请把它填上。"
    ),
    "The class '{rare}' (first on line {line}) is in only {n} of the rows, and "
    "each class needs {least}. Check its spelling, merge it with another, or "
    "delete those rows.": (
        "类别“{rare}”（首次出现在第 {line} 行）只有 {n} 行，而每类至少需要 {least} "
        "行。请检查拼写，或与其他类合并，或删除这些行。"
    ),
    "No column is left to predict from. Add one of numbers or of a few "
    "categories, or name a time with --time.": (
        "没有可用来预测的列。请增加数值列或取值不多的类别列，或用 --time 指定时间。"
    ),
    "The columns and their categories make {n} features, and the limit for these "
    "rows and this target is {limit}. Leave some out with --drop, or save a "
    "sample of the rows.": (
        "各列及其类别展开后共有 {n} 个特征，而对这些行和这个目标，上限是 {limit}。"
        "请用 --drop 去掉一些，或只保存一部分行。"
    ),
    # report.py
    "number": "数值",
    "date": "日期",
    "{names} and {n:,} more": "{names} 及另外 {n:,} 种",
    "category": "类别",
    "{low} to {high}": "{low} 至 {high}",
    "Read {n:,} rows.": "读入 {n:,} 行。",
    "type": "类型",
    "missing": "缺失",
    "column": "列",
    "Rows that repeat an earlier row (all kept): {n:,}.": (
        "与前面某行重复的行数（均已保留）：{n:,}。"
    ),
    "What was read": "读到了什么",
    "deviance": "离差",
    "log loss": "对数损失",
    "accuracy": "准确率",
    "Predicting {name}, by {k}-fold cross-validation:": "预测 {name}，{k} 折交叉验证：",
    "Predicting {name}, by {k}-fold forward validation:": (
        "预测 {name}，{k} 折前向验证："
    ),
    "(range of folds)": "(各折的范围)",
    "model": "模型",
    "How well it predicts": "预测得怎么样",
    "Boosting is tried from {n} rows.": "至少有 {n} 行才会尝试提升法。",
    "Flagging rows by their probability ({model}):": "按概率筛选样本（{model}）：",
    "threshold": "阈值",
    "flagged": "选中数",
    "class": "类别",
    "Coefficients for the log odds of {other} against {first}:": (
        "{other} 相对于 {first} 的对数几率的系数："
    ),
    "Rate ratios for {name} (1 means no effect):": "{name} 的率比（1 表示没有影响）：",
    "Coefficients for {name} within each {group}:": "同一 {group} 内 {name} 的系数：",
    "Coefficients for {name}:": "{name} 的系数：",
    "(base rate)": "（基准发生率）",
    "(intercept)": "（截距）",
    "per unit": "每单位",
    "(95% interval)": "(95% 置信区间)",
    "per s.d.": "每标准差",
    "feature": "特征",
    "What the prediction leans on": "预测依靠哪些特征",
    # roles.py
    "--target, --time, --group and --exposure need different columns.": (
        "--target、--time、--group 和 --exposure 必须是不同的列。"
    ),
    "--time needs dates or numbers, but {name!r} holds text. Write its values as "
    "2024-01-31, or as numbers.": (
        "--time 需要日期或数值，但 {name!r} 是文本。请把它写成 2024-01-31 "
        "的形式或数值。"
    ),
    "With --exposure, it and the target must hold numbers.": (
        "使用 --exposure 时，该列和目标都必须是数值。"
    ),
    "An exposure must be above 0, but line {line} has {value:g} in {name!r}. "
    "Correct or empty the cell.": (
        "暴露量必须大于 0，但第 {line} 行的 {name!r} 是 {value:g}。"
        "请改正或清空该单元格。"
    ),
    # saving.py
    "No installed font has all the characters, so the figure is in English, with "
    "stand-ins for names. Save it as .svg, or use --report, to keep them.": (
        "已安装的字体都缺少所需的字符，所以图中改用英文，名称也换成了代号。"
        "若要保留原名，请保存为 .svg，或使用 --report。"
    ),
    # seasons.py
    "(trend, per unit of time)": "（趋势，每单位时间）",
    "(trend, per year)": "（趋势，每年）",
    "(trend, per day)": "（趋势，每天）",
    "(month)": "（月份）",
    "(weekday, Monday is 1)": "（星期，周一为 1）",
    "(hour)": "（小时）",
    # text.py
    "See {address}": "参见 {address}",
}
