"""The few lines that a Chinese script needs and the English one does not."""

import ast
import re
from functools import lru_cache

from sitegen.reading.modules import strings_among
from sitegen.translating.widths import has_wide

PADDERS = {
    "ljust": """def ljust(text: str, width: int) -> str:  # 左对齐，一个汉字占两格
    return text.ljust(width - sum(ord(c) > 0x2E7F for c in text))""",
    "rjust": """def rjust(text: str, width: int) -> str:  # 右对齐，一个汉字占两格
    return text.rjust(width - sum(ord(c) > 0x2E7F for c in text))""",
}
PYPLOT = "import matplotlib.pyplot as plt"
# Beside a formula, Matplotlib takes text from the first font alone. Before 3.11 it
# knows Linux's Noto Sans CJK only by its first face, JP.
FONT_COMMENT = {
    "en": "# Chinese fonts for Windows, macOS and Linux. Boxes? Install Noto Sans CJK.",
    "zh": "# 中文字体（Windows、macOS、Linux）；若显示为方框，请安装 Noto Sans CJK",
}
FONT_ON_PAGE = """\
zh_fonts = ["Microsoft YaHei", "Hiragino Sans GB", "Noto Sans CJK JP"]
plt.rcParams["font.sans-serif"] = zh_fonts + ["DejaVu Sans"]"""
FONT_IN_FILE = """\
import matplotlib
import matplotlib.pyplot as plt
from matplotlib import font_manager

# 图中的中文：从 Windows、macOS 和 Linux 的常见字体里选用已安装的
zh_fonts = ["Microsoft YaHei", "SimHei", "PingFang SC", "Hiragino Sans GB"]
zh_fonts += ["Noto Sans CJK SC", "Noto Sans CJK JP", "WenQuanYi Micro Hei"]
zh_fonts = [name for name in zh_fonts if name in font_manager.get_font_names()]
plt.rcParams["font.family"] = zh_fonts[:1] + ["DejaVu Sans"]
if not zh_fonts:
    print("未找到中文字体。请安装 Noto Sans CJK（Debian、Ubuntu：fonts-noto-cjk），")
    print("再删除 Matplotlib 的字体缓存文件夹：", matplotlib.get_cachedir())"""


def after_imports(source: str, addition: str, gap: int) -> str:
    """``gap`` is the number of blank lines on each side."""
    body, lines = ast.parse(source).body, source.split("\n")
    end = 0
    for node in body:
        is_docstring = node is body[0] and isinstance(node, ast.Expr)
        if not (is_docstring or isinstance(node, ast.Import | ast.ImportFrom)):
            break
        end = node.end_lineno or 0
    before, after = "\n".join(lines[:end]), "\n".join(lines[end:])
    below = max(gap, len(after) - len(after.lstrip("\n")))
    parts = [before, "\n" * (gap + 1), addition, "\n" * (below + 1), after.lstrip("\n")]
    return "".join(parts).lstrip("\n")


def with_padders(source: str) -> str:
    used = [code for name, code in PADDERS.items() if f"{{{name}(" in source]
    return after_imports(source, "\n\n\n".join(used), 2) if used else source


@lru_cache(maxsize=1024)
def draws_chinese(source: str) -> bool:
    """Whether it may, and leaves the choice of a font to others."""
    if PYPLOT not in source or re.search(r"font\.?family", source):
        return False
    body = ast.parse(source).body
    code = body[1:] if isinstance(body[0], ast.Expr) else body
    return any(
        has_wide(text) for node in code for text in strings_among(ast.walk(node))
    )


def with_font(code: str, source: str, language: str) -> str:
    """A listing from this source, fit for the copy icon if it has the imports."""
    if f"\n{PYPLOT}\n" in f"\n{code}\n" and draws_chinese(source):
        lines = f"{FONT_COMMENT[language]}\n{FONT_ON_PAGE}"
        return after_imports(code, lines, 1).rstrip("\n")
    return code
