"""`ratingpages translate`: writes or updates the file of one of a site's languages."""

from argparse import ArgumentParser, Namespace

from ratingpages.cli.build import folder_argument, to_stderr
from ratingpages.site.keeping import write_whole
from ratingpages.site.languages.lines import LanguageFile, read_language_file
from ratingpages.site.languages.reading import checked_code, files_in, read_languages
from ratingpages.site.languages.template import written
from ratingpages.site.settings import LANGUAGES, SETTINGS_FILE, examine_settings
from ratingpages.text.language import language
from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.shipped import SHIPPED


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("code", metavar="LANG", help="the language's code, such as cs or pt-BR")
    folder_argument(parser)


def run(args: Namespace) -> None:
    t, tell, code = language(args.lang), to_stderr(args.lang), checked_code(args.code)
    # The settings may name the language already, and are then wrong until its file is there.
    settings = examine_settings(args.folder, [])
    settings.require_site()
    folder = args.folder / LANGUAGES
    path = files_in(folder, []).get(code)
    file = read_language_file(path) if path else LanguageFile(folder / f"{code}.toml")
    source = next(own for own in (code, args.lang, "en") if own in SHIPPED)
    result = written(code, file, source, t)
    write_whole(file.path, result.text.encode())
    for entry in result.retired:
        tell(Problem(msg("translate.retired"), entry.key, str(file.path)))
    print(t("translate.done", file=file.path, translated=result.translated, total=result.total))
    if code not in examine_settings(args.folder, []).languages:
        tell(msg("translate.not_offered", code=code, file=SETTINGS_FILE))
    problems: list[Problem] = []
    read_languages(folder, problems)
    if problems:
        raise InputError(*problems)
