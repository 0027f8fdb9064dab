"""The controls that correct a reading. web/js/file-pages/corrections.js listens to them."""

import json
from collections.abc import Sequence

from ratingpages.file_pages.request import Made
from ratingpages.formats.corrections import FIELDS, column_label, field_label
from ratingpages.formats.model import Account, Column, TableAccount
from ratingpages.render.controls import button, data_table, labelled, select
from ratingpages.render.html import Content, Html, join, tag
from ratingpages.text.language import Language

_MOST_OFFERS = 5
"""Of each kind. As they are taken up, the next ones appear."""
_MOST_TABLES = 12
_MOST_COLUMNS = 50
CHOOSING = "choosing"
"""The kind of correction that only keeps the columns' choices on show."""


def correcting(text: str, kind: str, **attributes: object) -> Html:
    """A button that makes a correction of this kind, or without a value takes it back."""
    return button(text, None, "button screen-only", data_correct=kind, **attributes)


def offers_html(account: Account, t: Language) -> Content:
    """A button for each correction that a warning suggests."""
    offers = []
    for name in account.suspected_byes[:_MOST_OFFERS]:
        text = t("tournament.correct.is_bye", name=name)
        offers.append(correcting(text, "byes", data_key=name, value="bye"))
    for name, other in account.similar_names[:_MOST_OFFERS]:
        text = t("tournament.correct.same", name=name, other=other)
        offers.append(correcting(text, "merge", data_key=other, value=name))
    for name in list(dict.fromkeys(account.spare_sheets))[:_MOST_OFFERS]:
        text = t("tournament.correct.add_sheet", name=name)
        offers.append(correcting(text, "sheets", data_key=name, value="read"))
    return tag("div", offers, class_="actions screen-only") if offers else None


def in_force_html(text: str, kind: str, key: str, t: Language) -> Html:
    undo = correcting(t("tournament.correct.undo"), kind, data_key=key)
    return tag("p", tag("span", text), undo, class_="notice offer")


def made_html(made: Made, t: Language) -> Html:
    """The corrections that are in force, each with a button that takes it back."""
    lines = []
    for key, field in made.get("columns", {}).items():
        text = t("tournament.correct.column_is", column=column_label(key), field=field_label(field))
        lines.append(("columns", key, text))
    for name in made.get("sheets", {}):
        lines.append(("sheets", name, t("tournament.correct.sheet_added", name=name)))
    for name in made.get("byes", {}):
        lines.append(("byes", name, t("tournament.correct.bye_made", name=name)))
    for other, name in made.get("merge", {}).items():
        lines.append(("merge", other, t("tournament.correct.merged", name=name, other=other)))
    return join(in_force_html(text, kind, key, t) for kind, key, text in lines)


def _column_key(column: Column, table: TableAccount) -> str:
    """Its heading, unless only its number is unmistakable. That is for its own layout alone."""
    heading = column.heading
    is_unique = sum(other.heading.lower() == heading.lower() for other in table.columns) == 1
    is_whole_word = any(map(str.isalpha, heading)) and not heading.endswith("…")
    return heading if is_unique and is_whole_word else f"{column.number}@{table.layout}"


def _table_html(table: TableAccount, name: str, made: Made, t: Language) -> Html:
    columns = table.columns[:_MOST_COLUMNS]
    kind = "opponent" if _is_grid(table) else "round"
    results = (f"{kind}_{number}" for number in range(1, len(columns)))
    fields = ("ignore", *FIELDS, *results, *table.offer.values())
    meanings = {field: t.say(field_label(field)) for field in fields}
    head = []
    for column in columns:
        key, control = _column_key(column, table), f"{name}-{column.number}"
        chosen = made.get("columns", {}).get(key) or table.offer.get(column.number, "")
        unset = t("tournament.form.automatic") if chosen else t("tournament.correct.unused")
        if column.field and not chosen:
            unset = t.say(field_label(column.field))
        labels = {"": f"({unset})"} | meanings
        box = select(labels, chosen, id=control, data_correct="columns", data_key=key)
        label = column.heading or t("formats.account.column", number=column.number)
        head.append(tag("th", tag("label", label, for_=control), box, scope="col"))
    rows = (
        tag("tr", (tag("td", row[c.number - 1 : c.number]) for c in columns)) for row in table.rows
    )
    preview = data_table(head, rows, "preview", tag("caption", table.file))
    return tag("div", preview, class_="scroll", id=name)


def _is_grid(table: TableAccount) -> bool:
    fields = (*table.offer.values(), *(column.field for column in table.columns))
    return any(field.startswith("opponent_") for field in fields)


def tables_html(tables: Sequence[TableAccount], made: Made, t: Language) -> Content:
    """The first rows of each layout, with a choice of meanings for each column."""
    distinct: dict[str, TableAccount] = {}
    for table in tables:
        if table.offer or table.layout not in distinct:
            distinct[table.layout] = table
    shown = enumerate(sorted(distinct.values(), key=lambda own: not own.offer)[:_MOST_TABLES])
    previews = [_table_html(table, f"columns-{at}", made, t) for at, table in shown]
    return (tag("p", t("tournament.correct.columns"), class_="hint"), previews) if tables else None


def chooser_html(
    tables: Sequence[TableAccount], made: Made, t: Language, *, is_read: bool
) -> Content:
    """The choices for a table that was refused. Once it is read, they stay until closed."""
    offered: dict[str, str] = {}
    for table in tables:
        keys = {column.number: _column_key(column, table) for column in table.columns}
        offered |= {keys.get(n, f"{n}@{table.layout}"): field for n, field in table.offer.items()}
    done = None
    if offered:
        accept = t("tournament.correct.accept")
        done = correcting(accept, "columns", id="chosen", data_all=json.dumps(offered))
    elif is_read:
        done = correcting(t("tournament.correct.done"), CHOOSING, id="chosen", data_key=CHOOSING)
    parts = tables_html(tables, made, t), tag("p", done) if done else None
    return tag("div", parts, class_="screen-only", data_keeps=CHOOSING) if tables else None


def names_html(names: Sequence[str], t: Language) -> Html:
    """Marking a name as a bye, and merging two spellings. With no names, a bye's is typed."""
    options = join(tag("option", name) for name in ("", *sorted(set(names), key=str.casefold)))

    def field(name: str) -> Html:
        control = f"correct-{name}"
        box = tag("select", options, id=control) if names else tag("input", type="text", id=control)
        return labelled(t(f"tournament.correct.{name}"), control, box)

    of_bye = {"id": "mark-bye", "data_key_from": "correct-bye", "value": "bye"}
    of_names = {"data_key_from": "correct-spelling", "data_value_from": "correct-name"}
    mark = correcting(t("tournament.correct.mark"), "byes", **of_bye)
    merge = correcting(t("tournament.correct.merge"), "merge", id="merge-names", **of_names)
    return join(
        tag("div", field("bye"), mark, class_="correction"),
        tag("div", field("spelling"), field("name"), merge, class_="correction") if names else None,
    )
