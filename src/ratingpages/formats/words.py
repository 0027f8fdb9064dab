"""The words by which tables are recognised.

A file's language need not be its reader's, so all four languages stand here together and not in
the catalogues.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from ratingpages.text.typed import fold

_SIMPLIFIED = str.maketrans(
    "編號單團體隊輪積結對紅後勝負棄權賽組別級員選備註臺檯枱時間項稱績總場陣區棋雙計國際齡協會籤",
    "编号单团体队轮积结对红后胜负弃权赛组别级员选备注台台台时间项称绩总场阵区棋双计国际龄协会签",
)
_PUNCTUATION = re.compile(r"[\s._,:;/\\()\[\]'\"*-]")


def plain(text: str) -> str:
    """In lower case, without accents, and in simplified characters as far as our words go."""
    return " ".join(text.lower().split()) if text.isascii() else fold(text).translate(_SIMPLIFIED)


@lru_cache(maxsize=2**14)
def key(text: str) -> str:
    """A column's name without what varies: case, accents, spaces and punctuation."""
    return _PUNCTUATION.sub("", plain(text[:80]))


def lookup(names: Mapping[str, Iterable[str]]) -> dict[str, str]:
    """What each spelling means, by its `key`. A string holds spellings between spaces."""
    return {
        key(spelling): meaning
        for meaning, spellings in names.items()
        for spelling in (spellings.split() if isinstance(spellings, str) else spellings)
    }


PLAYER_COLUMNS = {
    "name": "name names player playername fullname participant spieler spielerin spielername"
    " teilnehmer teilnehmerin name,vorname zawodnik gracz nazwisko-imię nazwisko-i-imię"
    " imię-i-nazwisko imię-nazwisko 姓名 棋手 选手 棋手姓名 选手姓名 运动员 名字 队员",
    "surname": "surname lastname familyname nachname familienname nazwisko",
    "given_name": "firstname givenname forename vorname imię",
    "number": "no nr # sno snr stno stnr tnr startno startnr startnumber startnummer number nummer"
    " numer nrstartowy numerstartowy lp 序号 编号 签号 赛号 号码 抽签号",
    "place": "rk rank place pos position pl rg rang platz platzierung miejsce m-ce msc poz"
    " 名次 排名",
    "points": "pts points score total pkt punkte pkte summe punkty suma 积分 总分 总积分 得分 场分",
    "rating": "rtg rating rat twz wertung wertungszahl ranking rank-pzszach 等级分",
    "national_rating": "rtgn elon nwz rtgnat nationalrating",
    "fide_rating": "elo elozahl rtgi eloi rtgint fide fideelo fideelozahl fiderating fidertg"
    " elofide ratingfide rtgfide elostd rankingfide rfide 国际等级分",
    "dwz": "dwz dwzalt altedwz dwz-index",
    "dwz_index": "index idx indeks 指数",
    "k": "k kfactor kfaktor entwicklungsfaktor współczynnikk k值 调整系数",
    "birth_year": "birthyear yearofbirth born birth birthdate dateofbirth birthday bday dob yob"
    " geburtsjahr geburtsdatum geb gebjahr jahrgang jg rokurodzenia dataurodzenia rokur dataur"
    " rocznik 出生年 出生年份 出生日期 出生年月",
    "sex": "sex gender geschlecht płeć 性别",
    "title": "title titel tit tite fidetitle fidetitel tytuł 称号 头衔",
    "fide_id": "fideid idfide fideno fidenr fidenumber 国际棋联编号",
    "federation": "fed federation country land nat föd föderation fideland federacja kraj"
    " 国家 协会",
    "team": "team club club/city verein verein/ort vereinsname mannschaft klub klub/miasto drużyna"
    " 单位 团体 队名 队伍 代表队 参赛单位 单位名称 俱乐部 地区",
}
GAME_COLUMNS = {
    "result": "result results res outcome ergebnis erg resultat wynik rezultat"
    " 结果 比分 成绩 赛果 胜负 比赛结果 对局结果",
    "date": "date day gamedate playedon datum tag spieldatum data dzień 日期 比赛日期 对局日期"
    " 比赛时间",
    "event": "event eventname tournament competition turnier turniername veranstaltung wettbewerb"
    " turniej zawody impreza 赛事 比赛 赛事名称 比赛名称",
    "round": "round rd rnd roundno runde runda 轮次 轮 轮数",
    "board": "board bo bd table brett br tisch szachownica szach stół 台次 台号 桌号 台",
    "remark": "remark remarks note notes comment comments type timecontrol bemerkung bemerkungen"
    " anmerkung bedenkzeit uwagi tempo 备注 类型 用时 棋种",
}
SIDES = {
    "white": "white red weiß rot białe biały białych czerwone czerwony czerwonych"
    " 红方 白方 先手 先方 红 白",
    "black": "black schwarz czarne czarny czarnych 黑方 后手 后方 黑",
    "first": "player1 playera name1 spieler1 spielera zawodnik1 gracz1 甲方 棋手1 选手1",
    "second": "player2 playerb name2 spieler2 spielerb zawodnik2 gracz2 乙方 棋手2 选手2",
}
COLUMNS = lookup(PLAYER_COLUMNS | GAME_COLUMNS)
SIDE_WORDS = lookup(SIDES)

BYES = lookup(
    {
        "bye": "bye spielfrei freilos pauza pauzuje wolnylos 轮空 空",
        "absent": "notpaired unpaired nichtausgelost nichtgepaart niekojarzony nieskojarzony"
        " 未编排 退赛 退出",
    }
)
"""What stands in place of an opponent's name."""
FORFEIT = re.compile(
    r"\b(?:(?<!time )forfeit(?!s? on time|ed on time)|walkover|kampflos|walkower)|弃权"
)
CHINESE = re.compile(r"[\u3400-\u9fff]")

_NUMERALS = "一二三四五六七八九"
_NUMBER = f"([0-9]{{1,3}}|[{_NUMERALS}]?十[{_NUMERALS}]?|[{_NUMERALS}])"
_ROUND = r"(?:round|runde|runda|rnd|rd|r)"
_ROUND_NAME = re.compile(
    rf"(?:{_ROUND}|轮次?){_NUMBER}|{_NUMBER}(?:st|nd|th|rd)?{_ROUND}|第?{_NUMBER}轮"
)
_ROUND_IN_TEXT = re.compile(
    rf"(?<!after )(?<!nach )\b(?:round|runde|runda|rnd|rd)[.: ]{{0,2}}{_NUMBER}(?![0-9]|[-./][0-9])"
    rf"|(?<!nach der )\b{_NUMBER}(?:\.|st|nd|rd|th)? ?(?:round|runde|runda)\b|第 ?{_NUMBER} ?轮"
)


def _number(match: re.Match[str] | None) -> int | None:
    if not match:
        return None
    text = match[match.lastindex or 0]
    if text.isascii():
        return int(text) or None
    tens, ten, ones = text.rpartition("十")
    units = _NUMERALS.index(ones) + 1 if ones else 0
    return units + (10 * (_NUMERALS.index(tens) + 1) if ten else 0)


def round_named(text: str) -> int | None:
    """The round that a whole cell names, as 1.Rd, Runda 1 and 第一轮 do."""
    return _number(_ROUND_NAME.fullmatch(key(text)))


@lru_cache(maxsize=1024)
def round_number(text: str) -> int | None:
    """The value in a column of rounds. Round 3 is also 3.1 (its first board) and 第三轮."""
    match = re.fullmatch(r"([0-9]{1,3})(?:[.,][0-9]{0,3}){0,2}", plain(text[:80]))
    return (int(match[1]) if match else round_named(text)) or None


def round_mentioned(text: str) -> int | None:
    """The round in a heading such as "Round 3 on 2026/03/14"."""
    return _number(_ROUND_IN_TEXT.search(plain(text[:200])))
