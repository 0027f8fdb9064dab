# Shared by every site. A site's name, languages and the like are in its ratingpages.toml.
site_name: ratingpages
site_url: !ENV SITE_URL

theme:
  name: material
  font: false

hooks:
  - hooks/pages.py

plugins:
  - i18n:
      reconfigure_material: false
      reconfigure_search: false
      # The hook puts the site's languages here: by default en, de, pl and zh.
      languages:
        - { locale: en, name: English, default: true }

markdown_extensions:
  - attr_list
  - def_list
  - tables:
      use_align_attribute: true # a style attribute would break the Content-Security-Policy
  - pymdownx.highlight
  - pymdownx.superfences
  - toc

validation:
  anchors: warn
