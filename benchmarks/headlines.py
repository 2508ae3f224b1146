"""Write the READMEs' figures from the results files, so that they cannot drift."""

import json
import re
from statistics import geometric_mean

from benchmarks.measure import RESULTS

READMES = {"en": "README.md", "zh": "README.zh.md"}
MARKED = re.compile(
    r"(?<=<!-- python -m benchmarks\.headlines -->\n).*?(?=<!-- end)", re.S
)

# The tables of each family, their column of speed-ups, and its name in each language.
FAMILIES = [
    (
        ["regression", "regression_other_shapes"],
        "Fit speed-up",
        "Least squares, ridge, lasso, logistic: fit",
        "最小二乘、岭回归、Lasso、逻辑回归：拟合",
    ),
    (
        ["reweighted", "reweighted_other_shapes"],
        "Speed-up",
        "Poisson, Gamma, Huber, quantile: fit",
        "泊松、伽马、Huber、分位数回归：拟合",
    ),
    (["more_regression"], "Speed-up", "The other regression models", "其余回归模型"),
    (
        ["methods"],
        "Total",
        "Neighbours, naive Bayes, trees, SVM, k-means, few labels",
        "近邻、朴素贝叶斯、决策树、支持向量机、k 均值、半监督",
    ),
    (
        ["more_methods"],
        "Speed-up",
        "Ensembles, discriminants, PCA, other clustering",
        "集成、判别分析、主成分分析、其他聚类",
    ),
    (
        ["histogram_boosting"],
        "Speed-up",
        "Boosting, against the histogram kind",
        "梯度提升，与直方图算法相比",
    ),
]
WORDS = {
    "en": (
        "Of NIST's {problems} certified linear problems, `LinearRegression` gets at "
        "least 13 correct digits on {good}, and {worst} on the hardest. `curve_fit` "
        "gets six digits on {six} of its {runs} nonlinear runs.\n\n"
        "Speed is the fastest library's time over ours, on two cores, so below 1 ours "
        "is slower. Each case is one model on one shape of table.\n\n"
        "| Models | Cases | Slowest | Geometric mean | Fastest |"
    ),
    "zh": (
        "在 NIST 的 {problems} 个线性认证问题中，`LinearRegression` 在 {good} 个上"
        "至少有 13 位正确数字，在最难的一个上有 {worst} 位。在 NIST 的 {runs} 次"
        "非线性拟合中，`curve_fit` 有 {six} 次达到六位正确数字。\n\n"
        "速度是最快的库的耗时除以本书的耗时，在双核机器上测得，小于 1 表示本书的"
        "更慢。一个用例是一个模型在一种形状的表格上的表现。\n\n"
        "| 模型 | 用例数 | 最慢 | 几何平均 | 最快 |"
    ),
}


def saved_rows(name: str) -> list[dict[str, str]]:
    table = json.loads((RESULTS / f"{name}.json").read_text(encoding="utf-8"))
    return [dict(zip(table["header"], row, strict=True)) for row in table["rows"]]


def speed_ups(names: list[str], column: str) -> list[float]:
    """The cases alone: a row of means has no shape."""
    rows = [row for name in names for row in saved_rows(name) if row["Rows × columns"]]
    return [float(re.split("[x×]", row[column])[0]) for row in rows]


def headlines(language: str) -> str:
    digits = [float(row["Ours"]) for row in saved_rows("accuracy_nist")]
    *curves, total = saved_rows("accuracy_nonlinear")
    opening = WORDS[language].format(
        problems=len(digits),
        good=sum(count >= 13 for count in digits),
        worst=min(digits),
        six=total["Ours"],
        runs=2 * len(curves),
    )
    lines = [opening, "|---|--:|--:|--:|--:|"]
    for names, column, *titles in FAMILIES:
        ratios = speed_ups(names, column)
        summary = min(ratios), geometric_mean(ratios), max(ratios)
        cells = [titles[list(READMES).index(language)], str(len(ratios))]
        cells += [f"{float(f'{ratio:.2g}'):g}x" for ratio in summary]
        lines.append(f"| {' | '.join(cells)} |")
    return "\n" + "\n".join(lines) + "\n\n"


if __name__ == "__main__":
    for language, name in READMES.items():
        readme = RESULTS.parent.parent / name
        text = MARKED.sub(headlines(language), readme.read_text(encoding="utf-8"))
        readme.write_text(text, encoding="utf-8")
