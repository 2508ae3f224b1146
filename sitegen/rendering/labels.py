"""The words that the build itself puts on a page."""

from sitegen.project import LANGUAGES

LABELS = {
    "output": ("Output", "输出"),
    "figure": ("Figure {}", "图 {}"),
    "code": ("Show the code", "查看代码"),
    "excerpt": ("Excerpt from", "节选自"),
    "made by": ("Made by", "生成自"),
    "download": ("Download", "下载"),
    "copy": ("Copy standalone", "复制独立版本"),
    "copied": ("Copied", "已复制"),
    "copy failed": ("Could not copy: use Download", "复制失败，请改用下载"),
    "needs": ("Save beside it:", "请一并保存到同一文件夹："),
    "terms": ("terms", "使用条款"),
    "notebook": ("Download this page as a notebook", "下载本页的 Notebook"),
    "notebook slider": (
        "**In place of the slider:** in the cell above, set `{}` to each of {} in "
        "turn, and run the cell again.",
        "**Notebook 中没有滑块：** 请把上面单元格里的 `{}` 依次改为 {}，"
        "每改一次就重新运行。",
    ),
    "wheel": ("The package:", "安装包："),
    "sdist": ("All source files:", "全部源文件："),
    "in en": ("In English:", "英文版："),
    "in zh": ("In Chinese:", "中文版："),
    "no editions": (
        "This preview has no PDF or EPUB. “mkdocs build” makes them.",
        "当前的预览不含 PDF 和 EPUB，运行“mkdocs build”即可生成。",
    ),
    "repository": ("Repository", "代码仓库"),
    "try": ("Edit and run", "修改并运行"),
    "exercise": ("Your answer", "你的解答"),
    "run": ("Run", "运行"),
    "check": ("Check", "检查"),
    "stop": ("Stop", "停止"),
    "reset": ("Reset", "重置"),
    "undo": ("Undo reset", "撤销重置"),
    "solved": ("Solved", "已完成"),
    "loading": ("Loading Python, once…", "正在加载 Python（仅首次）……"),
    "running": ("Running…", "运行中……"),
    "stopped": ("Stopped.", "已停止。"),
    "failed": (
        "Python could not be loaded. Check the connection and try again.",
        "Python 加载失败，请检查网络后重试。",
    ),
    "crashed": (
        "The code used up Python's stack or memory: look for endless recursion or a "
        "huge array. The next run starts afresh.",
        "代码耗尽了 Python 的调用栈或内存，请检查是否有无限递归或过大的数组。"
        "下次运行时 Python 会重新启动。",
    ),
    "finished": ("Finished.", "运行完毕。"),
    "silent": (
        "Finished, and printed nothing. Use print() to see a value.",
        "运行完毕，没有输出。要查看某个值，请用 print()。",
    ),
    "unsaved": (
        "This browser cannot save your edits. Copy them before you leave the page.",
        "浏览器无法保存你的修改，离开本页前请先复制下来。",
    ),
    "no server": (
        "Python cannot start in a page opened as a file. In the site's folder, run "
        "“python -m http.server”, then open http://localhost:8000.",
        "直接以文件方式打开的页面无法启动 Python。请在站点文件夹中运行"
        "“python -m http.server”，再打开 http://localhost:8000。",
    ),
    "copy alone": (
        "This copy holds your code alone. To import from snippets, it needs the "
        "book's package installed: see “Running the code”.",
        "这份副本只包含你的代码。要从 snippets 导入，需要先安装本书的软件包，"
        "参见“运行代码”一页。",
    ),
    "copy unparsed": (
        "This copy holds your code alone, because it has a syntax error. Run shows "
        "where; mend it and copy again.",
        "代码有语法错误，所以这份副本只包含你的代码。点击“运行”可查看出错位置，"
        "改正后请重新复制。",
    ),
    "frame loading": ("Loading the figure for {}…", "正在加载取值为 {} 的图……"),
    "frame failed": (
        "The figure for {} did not load. Trying again…",
        "取值为 {} 的图加载失败，正在重试……",
    ),
    "solution": ("Solution", "参考答案"),
    "locally": ("On your own machine:", "在自己的电脑上做："),
    "in language": ("", " --language zh"),
    "from": ("From {}", "来自 {}"),
    "book's code": (
        "The book's code. The page's own file is at the end.",
        "以下是本书的代码。页面上的那个文件在最后。",
    ),
    "used below": ("The book's code that is used below.", "下面要用到的本书代码。"),
    "checker": ("The checker for the exercises.", "练习的判题程序。"),
    "cases": (
        "The cases for this exercise, and its solution.",
        "本题的测试用例和参考答案。",
    ),
    "no arguments": (
        "Jupyter's own; not for the example",
        "这些是 Jupyter 自己的参数，与示例无关",
    ),
    "open inline": (
        "Open one of the book's CSV files, from the compressed copy in TABLES.",
        "从 TABLES 里的压缩副本中打开本书的一个 CSV 文件。",
    ),
    "open beside": (
        "Open one of the book's CSV files: from TABLES, or from beside this file.",
        "打开本书的一个 CSV 文件：它在 TABLES 里，或与本文件在同一文件夹。",
    ),
    "table missing": (
        "{name} is missing. Download it from the book's page into {folder}.",
        "缺少 {name}。请从本书页面下载，保存到 {folder}。",
    ),
    "term": ("Term", "术语"),
    "meaning": ("Meaning", "含义"),
    "also": ("Also: {}.", "又称：{}。"),
    "comma": (", ", "、"),
    "measured": ("Measured with", "测量命令："),
}


def label(key: str, language: str) -> str:
    return LABELS[key][LANGUAGES.index(language)]
