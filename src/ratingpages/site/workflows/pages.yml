# Builds the site from this private repository, and pushes it to the branch gh-pages of a public one.
# It needs the variable SITE_REPOSITORY (OWNER/NAME) and the secret SITE_TOKEN, which may write there.
# After an error nothing is published, and the old site stays up. A pull request is only checked.
name: Pages

on:
  push:
    branches: [main, master]
  pull_request:
  workflow_dispatch:
  workflow_call:
    secrets:
      SITE_TOKEN:

permissions:
  contents: write

concurrency:
  group: pages-${{ github.ref }}

defaults:
  run:
    shell: bash

env:
  # The language of the log. The summary is in the site's default language.
  MESSAGES: en
  SITE_REPOSITORY: ${{ vars.SITE_REPOSITORY }}
  # Git takes each step's token from that step's environment, so that none is stored.
  GIT_CONFIG_COUNT: 3
  GIT_CONFIG_KEY_0: credential.helper
  GIT_CONFIG_VALUE_0: '!f() { echo username=x-access-token; echo "password=$TOKEN"; }; f'
  GIT_CONFIG_KEY_1: user.name
  GIT_CONFIG_VALUE_1: ratingpages
  GIT_CONFIG_KEY_2: user.email
  GIT_CONFIG_VALUE_2: ratingpages@example.invalid

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          # The branch as it is now, with any edition that the run before this one froze.
          ref: ${{ github.ref }}
          persist-credentials: false
      - name: Refuse a public repository
        if: github.event.repository.visibility == 'public' && hashFiles('lists/*/**') != ''
        run: |
          echo "Everyone can read the lists' files here. Make this repository private." >> "$GITHUB_STEP_SUMMARY"
          exit 1
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - name: Install ratingpages
        shell: python
        run: |
          import contextlib, os, pathlib, re, shutil, subprocess, sys, tomllib

          # Line by line, so that a slip elsewhere is left for ratingpages to explain.
          settings, path = {}, pathlib.Path("ratingpages.toml")
          for line in path.read_text("utf-8-sig", "replace").splitlines() if path.exists() else []:
              with contextlib.suppress(tomllib.TOMLDecodeError):
                  settings |= tomllib.loads(line)
          if not (source := settings.get("install_from")):
              wheels = list(pathlib.Path().glob("ratingpages-*.whl"))
              if len(wheels) != 1:
                  sys.exit("Keep exactly one file ratingpages-*.whl beside ratingpages.toml.")
              name = re.sub(r" ?\(\d+\)", "", wheels[0].name)  # A browser numbers a second download.
              source = shutil.copy(wheels[0], pathlib.Path(os.environ["RUNNER_TEMP"], name))
          sys.exit(subprocess.call([sys.executable, "-m", "pip", "install", source]))
      - name: Check the lists
        if: hashFiles('lists/*/**') != ''
        run: ratingpages check --lang "$MESSAGES" --summary "$GITHUB_STEP_SUMMARY"
      - name: Build
        run: |
          url=
          if [[ $SITE_REPOSITORY =~ ^([A-Za-z0-9-]+)/([A-Za-z0-9_.-]+)$ ]]; then
            host="${BASH_REMATCH[1],,}.github.io" name="${BASH_REMATCH[2]}"
            [[ ${name,,} == "$host" ]] && name=
            grep -qsE '^[^#a-z]*url\s*=' ratingpages.toml || url="https://$host/$name"
          elif [[ $GITHUB_EVENT_NAME != pull_request ]]; then
            echo "Set the variable SITE_REPOSITORY to the public repository, as OWNER/NAME." >> "$GITHUB_STEP_SUMMARY"
            exit 1
          fi
          ratingpages build --lang "$MESSAGES" --summary "$GITHUB_STEP_SUMMARY" ${url:+--url "$url"}
      # Before the site is published, so that no edition is public without its file.
      - name: Keep the frozen editions
        if: github.event_name != 'pull_request' && hashFiles('lists/*/**') != ''
        env:
          TOKEN: ${{ github.token }}
        run: |
          git add --force lists
          git diff --cached --quiet && exit 0
          git commit --quiet --message "Keep what was published"
          git pull --quiet --rebase --autostash origin "$GITHUB_REF"
          git push --quiet origin "HEAD:$GITHUB_REF"
      # One commit with no parent, since a history would keep the names of those who are hidden later.
      - name: Publish
        if: github.event_name != 'pull_request'
        working-directory: site
        env:
          TOKEN: ${{ secrets.SITE_TOKEN }}
        run: |
          trap 'echo "Publishing failed. Check that SITE_TOKEN has not expired and may write to $SITE_REPOSITORY." >> "$GITHUB_STEP_SUMMARY"' ERR
          git init --quiet --initial-branch gh-pages
          git remote add origin "$GITHUB_SERVER_URL/$SITE_REPOSITORY.git"
          published=$(git ls-remote --heads origin gh-pages)
          if [[ $published ]]; then
            git fetch --quiet --depth 1 origin gh-pages
            if [[ -z $(git ls-tree FETCH_HEAD .ratingpages) ]]; then
              echo "The branch gh-pages of $SITE_REPOSITORY holds another site, which stays as it is." >> "$GITHUB_STEP_SUMMARY"
              exit 1
            fi
            # GitHub keeps a domain of your own in this file.
            [[ -z $(git ls-tree FETCH_HEAD CNAME) ]] || git show FETCH_HEAD:CNAME > CNAME
          fi
          touch .nojekyll
          git add --all
          git commit --quiet --message "Publish the site"
          git push --quiet --force origin gh-pages
