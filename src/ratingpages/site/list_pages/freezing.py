"""Freezes the edition that is in force, when a build first publishes it."""

from ratingpages.lists.editions.frozen import edition_file
from ratingpages.lists.editions.rows import freeze_latest
from ratingpages.lists.reading import Outcome
from ratingpages.site.context import Site
from ratingpages.site.keeping import Kept
from ratingpages.text.language import language
from ratingpages.text.messages import msg


def freeze_editions(site: Site, outcome: Outcome) -> None:
    """An edition with nobody in it is that of a list whose results are still to come."""
    t = language(site.settings.default_language)
    for rated in outcome.lists:
        if rated.editions and rated.editions[-1].rows and not rated.editions[-1].frozen:
            day = rated.editions[-1].day
            path = edition_file(site.settings.folder, rated.id, day)
            news = msg("editions.frozen_now", day=day, file=path)
            if rated.left_out:
                news = msg("editions.frozen_without", news=news, files=rated.left_out)
            site.kept.append(Kept(path, freeze_latest(rated, outcome.hidden_names, t), news))
