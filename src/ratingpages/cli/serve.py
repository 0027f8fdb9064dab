"""`ratingpages serve`."""

import signal
from argparse import ArgumentParser, Namespace

from ratingpages.cli.build import folder_argument, to_stderr
from ratingpages.site.build import serve
from ratingpages.text.language import language


def arguments(parser: ArgumentParser) -> None:
    folder_argument(parser)
    parser.add_argument(
        "--port", type=int, default=8000, help="8000 by default; 0 picks a free one"
    )


def run(args: Namespace) -> None:
    def ready(url: str) -> None:
        print(language(args.lang)("hosting.serve.ready", url=url), flush=True)

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it tidies up
    serve(args.folder, args.port, to_stderr(args.lang), ready)
