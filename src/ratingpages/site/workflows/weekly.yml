# Builds the site once a week, so that the lists' date moves on and new editions appear.
# It has a file of its own, since GitHub may switch off a whole file that has a schedule.
name: Weekly

on:
  schedule:
    - cron: "17 4 * * 1"

permissions:
  contents: write

jobs:
  pages:
    uses: ./.github/workflows/pages.yml
    secrets: inherit
