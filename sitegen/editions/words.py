"""The words that only the PDF and the EPUB have."""

from sitegen.project import LANGUAGES

WORDS = {
    "preface": ("Preface", "前言"),
    "contents": ("Contents", "目录"),
    "part": ("Part {}", "第{}部分"),
    "numerals": (
        "I II III IV V VI VII VIII IX X XI XII XIII XIV XV",
        "一 二 三 四 五 六 七 八 九 十 十一 十二 十三 十四 十五",
    ),
    "chapter": ("Chapter {}", "第 {} 章"),
    "lab": ("{}", "{}"),  # its title says "Lab"
    "primer": ("Primer {}", "预备知识 {}"),
    "answers": ("Answers and hints", "答案与提示"),
    "answer": ("Answer", "答案"),
    "hints and solution": ("Hints and solution", "提示与参考答案"),
    "hints": (
        "What the checker says to common wrong answers:",
        "检查程序对常见错误答案的提示：",
    ),
    "see": ("see {}", "见 {}"),
    "question": ("Question", "问题"),
    "exercise": ("Exercise {}", "练习 {}"),
    "index": ("Index", "索引"),
    "colon": (": ", "："),
    "page": ("p. {}", "第 {} 页"),
    "frames": (
        "On the website, a slider sets {} to {}.",
        "在网站上，可用滑块把 {} 设为 {}。",
    ),
    "notebook on the site": (
        "This page's notebook is on the book's website, under the same title.",
        "本页的 Notebook 请到本书网站的同名页面下载。",
    ),
    "files on the site": (
        "The website has these files, on its copy of this page.",
        "这些文件请到本书网站的同名页面下载。",
    ),
    "author": ("Written by a language model", "由语言模型撰写"),
    "colophon": (
        "The text and the code are under the MIT licence. Data sets and fonts have "
        "terms of their own, which the reference pages give.\n"
        "Every output and figure was made by running the book's code.",
        "本书的文字和代码采用 MIT 许可证。数据集和字体各有自己的条款，见“参考”部分。\n"
        "书中所有的输出和插图都由运行本书的代码得到。",
    ),
    "set in": (
        "Set with Typst in Libertinus Serif, New Computer Modern Math, DejaVu, "
        "Noto Serif SC and Noto Sans SC.",
        "本书用 Typst 排版，字体为 Noto Serif SC、Noto Sans SC、Libertinus Serif、"
        "New Computer Modern Math 和 DejaVu。",
    ),
    "website": ("The book's website: ", "本书网站："),
    "about": (
        "This edition is made from the same pages as the book's website, with the "
        "same numbers for chapters, equations and figures. What the text says about "
        "running, copying or downloading in the page applies to the website. Here, "
        "a figure with a slider shows a few of its positions, a box to edit and run "
        "shows its code and output, and answers stand at the back. A script that the "
        "website folds away is only named: every script is in the book's package, "
        "under snippets/examples.",
        "本版与本书网站出自同一份书稿，章、公式和插图的编号完全相同。正文中提到在页面里"
        "运行、复制或下载时，指的都是网站。在本版中，带滑块的图只列出几个取值，可修改并"
        "运行的代码框只给出代码和输出，答案则集中放在书末。网站上折叠起来的脚本在这里只"
        "标出文件名，全部脚本都在本书软件包的 snippets/examples 文件夹中。",
    ),
    "page marks": (
        "The grey tab after a link gives the page that it leads to.",
        "链接后面的灰色小标签是它所指向的页码。",
    ),
    "index of chapters": (
        "Each link gives a chapter's number. The bold one explains the term.",
        "按汉语拼音排序。链接上的编号是章号，粗体的那一章讲解了该术语。",
    ),
    "index note": (
        "A bold number is the page that explains the term.",
        "按汉语拼音排序，以西文字母开头的词条排在相应字母的最前面。"
        "粗体页码是讲解该术语的地方。",
    ),
}


def word(key: str, language: str) -> str:
    return WORDS[key][LANGUAGES.index(language)]
