site_name: ratingpages

theme:
  name: material
  custom_dir: src/ratingpages/site/theme
  font: false

hooks:
  - hooks/pages.py

plugins:
  - i18n:
      fallback_to_default: false
      reconfigure_search: false
      languages:
        - { locale: en, name: English, default: true }
        - { locale: pl, name: Polski }
        - { locale: de, name: Deutsch }
        - { locale: zh, name: 中文 }

markdown_extensions:
  - attr_list
  - def_list
  - tables
  - pymdownx.highlight
  - pymdownx.superfences
  - toc

validation:
  anchors: warn
