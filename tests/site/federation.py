"""A small federation's folder: three lists over one table of members, one of whom is hidden."""

from ratingpages.lists.system import list_systems
from tests.lists.folders import write
from tests.lists.generating import EXAMPLE
from tests.site.languages import made_up
from tests.site.owner import fill

SETTINGS = """name = "Riverland <Chess>"
description = { en = "Ratings of all our members.", de = "Die Zahlen aller Mitglieder." }
players = "members.csv"
languages = ["en", "de"]
systems = ["dwz"]
"""
MEMBERS = """name,id,club,birth_year,start:standard,hidden
Ann Alder,90001,Rooks & <b>Kings</b>,2015,1800,
Bo Birch,10,ROOKS & <b>Kings</b>,1961,1800,
Cy Cedar,90003,Rooks & <b>Kings</b>,1961,1600,
Di Dale,90004,Rooks & <b>Kings</b>,1961,1500,
Ed Elm,90005,Rooks & <b>Kings</b>,1961,1400,
Flo Fir,90006,Pawns,1961,1700,
Quilla Zebrowt,90007,Rooks & <b>Kings</b>,1961,2400,yes
Xeno Yarrowt,90008,Yarrowt School,1961,2300,yes
Gus Gum,90009,Yarrowt School,1961,1200,
"""
GAMES = """date,event,white,black,result,time control
2026-02-01,Winter Open,Ann Alder,Bo Birch,1-0,standard
2026-02-01,Winter Open,Quilla Zebrowt,Xeno Yarrowt,1-0,standard
2026-03-01,Spring Cup,Bo Birch,Ann Alder,0-1,rapid
2026-03-01,Spring Cup,Quilla Zebrowt,Flo Fir,1-0,rapid
2026-04-01,Blitz Night,Ann Alder,Flo Fir,0-1,blitz
2026-04-01,Blitz Night,New Comer,Bo Birch,1-0,blitz
2026-05-01,Zebrowt Jubilee,Quilla Zebrowt,Gus Gum,0-1,blitz
"""
STARTS = "name,start\nAnn Alder,1800\nBo Birch,1700\nFlo Fir,1600\n"


def write_federation(folder):
    fill(folder, {"ratingpages.toml": SETTINGS, "members.csv": MEMBERS, "results/all.csv": GAMES})
    for order, kind in enumerate(("standard", "rapid", "blitz")):
        settings = f"""title = "{kind.title()}"
order = {order}
time_control = "{kind}"
include = "../../results"
min_games = 0
provisional = 5
categories = ["U12"]
"""
        write(folder, {}, settings + ('start_from = "standard"' if order else ""), name=kind)
    return folder


def write_every_system(folder):
    """Also a list under each system with a team event, and a language with half of its words."""
    write_federation(folder)
    settings = SETTINGS.replace('["en", "de"]', '["de", "cs"]').replace('["dwz"]', "[]")
    fill(folder, {"ratingpages.toml": settings, "languages/cs.toml": made_up("cs", 2, " <&>")})
    teams = (EXAMPLE.parents[1] / "example-rapid/results/2026-10-24.csv").read_text("utf-8")
    for name in list_systems():
        settings = f"""system = "{name}"
title = {{ en = "A <{name}>", de = "Eine & {name}" }}
include = "../../results"
editions = "quarterly"
"""
        write(folder, teams, settings, STARTS, name=name, as_of="2026-10-30")
    return folder
