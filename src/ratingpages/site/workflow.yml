# Publishes this site. In the repository's settings, under Pages, choose "GitHub Actions".
# After an error nothing is published, and the old site stays up. A pull request is only checked.
name: Pages

on:
  push:
    branches: [main, master]
  pull_request:
  # Weekly: the lists' date moves on, and new rules arrive with the package.
  # In a public repository, GitHub stops this after 60 days with no activity.
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}

env:
  # The language of the messages. The lists' findings are in the site's default language.
  MESSAGES: en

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
          import contextlib, pathlib, subprocess, sys, tomllib

          # Line by line, so that a slip elsewhere is left for ratingpages to explain.
          source, path = None, pathlib.Path("ratingpages.toml")
          for line in path.read_text("utf-8-sig", "replace").splitlines() if path.exists() else []:
              with contextlib.suppress(tomllib.TOMLDecodeError):
                  source = tomllib.loads(line).get("install_from", source)
          if not source:
              sys.exit("Set install_from in ratingpages.toml to the git URL of ratingpages.")
          sys.exit(subprocess.call([sys.executable, "-m", "pip", "install", source]))
      - name: Check the lists
        if: hashFiles('lists/*/**') != ''
        run: ratingpages check --lang "$MESSAGES" --summary "$GITHUB_STEP_SUMMARY"
      - id: pages
        if: github.event_name != 'pull_request'
        uses: actions/configure-pages@v6
      - name: Build
        shell: bash
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          log="$RUNNER_TEMP/build.log"
          if ! ratingpages build --lang "$MESSAGES" ${SITE_URL:+--url "$SITE_URL"} 2>&1 | tee "$log"; then
            tail -n 300 "$log" | sed 's/^/    /' >> "$GITHUB_STEP_SUMMARY"
            exit 1
          fi
      - if: github.event_name != 'pull_request'
        uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    if: github.event_name != 'pull_request'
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
        uses: actions/deploy-pages@v5
