site_name: Line by Line
site_description: Regression and classical machine learning, every step derived and every formula run.
site_url: !ENV [SITE_URL, ""]
repo_url: !ENV [REPO_URL, ""]
edit_uri: ""
strict: true
hooks: [sitegen/adapter/hook.py, sitegen/adapter/draft.py, sitegen/adapter/serve.py, sitegen/adapter/editions.py]
watch: [snippets, translations, benchmarks/results, sitegen/running/book.mplstyle]
# The theme's own search, which the book does not use.
exclude_docs: |
  /assets/javascripts/lunr/
  /assets/javascripts/workers/

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  custom_dir: sitegen/adapter/theme
  font: false
  favicon: assets/logo.svg
  icon:
    logo: material/chart-scatter-plot
  features:
    - content.code.copy
    - navigation.footer
    - navigation.prune
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Dark theme / 深色主题}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Light theme / 浅色主题}

extra:
  generator: false
  editions: !ENV [EDITIONS, true]
extra_css: [assets/book.css, assets/formulas.css, assets/embeds.css, assets/home.css, assets/menu.css, assets/print.css]
extra_javascript:
  - {path: assets/book.js, defer: true}
  - {path: assets/language.js, defer: true}
  - {path: assets/menu.js, defer: true}
  - {path: assets/formulas.js, defer: true}
  - {path: assets/slider.js, defer: true}
  - {path: assets/print.js, defer: true}
  - {path: assets/wide.js, defer: true}

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - footnotes
  - tables
  - toc: {permalink: true, toc_depth: 3}
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - pymdownx.arithmatex: {generic: true, inline_syntax: [dollar], block_syntax: [dollar]}
  - sitegen.rendering.formulas
  - sitegen.rendering.embed:
      notebooks: [foundations, regression, methods, math, labs, assignments]

plugins:
  - i18n:
      docs_structure: folder
      reconfigure_search: false
      languages:
        - {locale: en, name: English, default: true}
        - locale: zh
          name: 中文
          site_name: 逐行机器学习
          site_description: 回归与经典机器学习：每一步都有推导，每个公式都能运行。
          nav_translations:
            Home: 首页
            Foundations: 基础
            Regression: 回归
            More regression: 更多回归方法
            Rows that are not alike (optional): 异方差、分组与时间（选读）
            Other targets and losses (optional): 其他目标值与损失函数（选读）
            Curves (optional): 曲线拟合（选读）
            Priors and kernels (optional): 先验与核方法（选读）
            Classification, clustering, few labels: 分类、聚类与少量标签
            More classification and unsupervised learning: 更多分类与无监督学习
            A whole project: 完整项目
            Labs: 实验
            Assignments: 作业
            Math when you need it: 随用随查的数学
            Reference: 参考

nav:
  - Home: index.md
  - start/running-the-code.md
  - Foundations:
      - foundations/what-is-learning.md
      - foundations/a-first-line.md
      - foundations/kinds-of-learning.md
      - foundations/preparing-data.md
      - foundations/judging-a-model.md
  - Regression:
      - regression/galton.md
      - regression/likelihood.md
      - regression/normal-equation.md
      - regression/first-fits.md
      - regression/gradient-descent.md
      - regression/floating-point.md
      - regression/uncertainty.md
      - regression/polynomial-regression.md
      - regression/ridge.md
      - regression/lasso.md
      - regression/logistic-regression.md
      - regression/many-classes.md
  - More regression:
      - regression/explaining.md
      - Rows that are not alike (optional):
          - regression/weighted-least-squares.md
          - regression/groups.md
          - regression/time.md
      - regression/choosing-features.md
      - Other targets and losses (optional):
          - regression/generalised-linear-models.md
          - regression/robust-regression.md
          - regression/quantile-regression.md
      - Curves (optional):
          - regression/splines.md
          - regression/local-regression.md
          - regression/nonlinear-least-squares.md
      - Priors and kernels (optional):
          - regression/bayesian-regression.md
          - regression/kernel-regression.md
      - regression/which-regression.md
  - Classification, clustering, few labels:
      - methods/nearest-neighbours.md
      - methods/naive-bayes.md
      - methods/decision-trees.md
      - methods/support-vector-machines.md
      - methods/k-means.md
      - methods/semi-supervised.md
  - More classification and unsupervised learning:
      - methods/discriminant-analysis.md
      - methods/random-forests.md
      - methods/boosting.md
      - methods/principal-components.md
      - methods/gaussian-mixtures.md
      - methods/hierarchical-and-density-clustering.md
  - A whole project:
      - project/house-prices.md
      - project/house-data.md
      - project/house-models.md
      - project/house-evaluation.md
      - project/house-service.md
      - project/your-table.md
      - project/finding-your-direction.md
  - Labs:
      - labs/gradient-descent-lab.md
      - labs/spam-lab.md
      - labs/house-prices-lab.md
  - Assignments:
      - assignments/early-strength.md
      - assignments/small-office.md
      - assignments/field-or-lab.md
      - assignments/imported-cars.md
      - assignments/year-ahead.md
      - assignments/quiet-market.md
      - assignments/less-cement.md
      - assignments/unread-mail.md
  - Math when you need it:
      - math/linear-algebra.md
      - math/probability.md
      - math/calculus.md
  - Reference:
      - reference/glossary.md
      - reference/models.md
      - reference/data-sets.md
      - reference/troubleshooting.md
      - reference/measured-figures.md
      - reference/teaching-a-course.md
      - reference/writing-a-chapter.md
      - reference/licences.md
