"""`python -m ratingpages` is the `ratingpages` command."""

from ratingpages.cli import main

raise SystemExit(main())
