# Publishes this site. In the repository's settings, under Pages, choose "GitHub Actions".
name: Pages

on:
  push:
    branches: [main, master]
  # Weekly: the lists' date moves on, and new rules arrive with the package.
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install ratingpages
        shell: python
        run: |
          import pathlib, subprocess, sys, tomllib

          settings = tomllib.loads(pathlib.Path("ratingpages.toml").read_text("utf-8-sig"))
          source = settings.get("install_from")
          if not source:
              sys.exit("Set install_from in ratingpages.toml to the git URL of ratingpages.")
          sys.exit(subprocess.call([sys.executable, "-m", "pip", "install", source]))
      - id: pages
        uses: actions/configure-pages@v5
      - name: Build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: ratingpages build --url "$SITE_URL"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
