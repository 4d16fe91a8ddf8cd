"""A list of prizes as people type it. An amount is read rightly or refused, and never becomes a trophy."""

import re
from itertools import pairwise

from touchmove.core.language.lists import joined_by_and
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.points import decimal, hundredths
from touchmove.core.model.records import Prize
from touchmove.core.model.typed import tidy

_NO_PRIZE = "-"
_LARGEST = 10**13

_SIGN = "[$¢£¤¥֏؋৳฿៛\u20a0-\u20c0﷼＄￡￥]"
# Not CUP, PEN or TOP, which are sooner trophies than money.
_CURRENCY_WORDS = (  # not translated: read in every language
    "AED AMD ARS AUD AZN BAM BDT BGN BOB BRL BYN CAD CHF CLP CNY COP CZK DKK DZD EGP EUR GBP GEL HKD HUF IDR ILS INR "
    "IRR ISK JPY KES KRW KZT LKR MAD MDL MKD MXN MYR NGN NOK NZD PHP PKR PLN PYG QAR RMB RON RSD RUB SAR SEK SGD THB "
    "TND TRY TWD UAH USD UYU UZS VND ZAR euros? dollars? dollari d[oó]lares pounds? libras sterline reais pesos? soles "
    "francs? francos franchi franken s?fr rupees? rs rp rm kr kroner kronor kč zł zl złotych zlotys? ft forint lei "
    "leva лв din dinars? tl rand ro?ubles? руб грн yuan yen 元 円 원"
)
_DOLLAR = r"(?<![^\W\d])(?:R|US?|A[UR]?|CA?|NZ|HK|NT|MX|S)\$"
_CURRENCY = rf"(?:{_DOLLAR}|{_SIGN}|(?<![^\W\d])(?:{'|'.join(_CURRENCY_WORDS.split())})(?![^\W\d])\.?)"
_CURRENCIES = re.compile(_CURRENCY, re.IGNORECASE)
_ENDS_IN_CURRENCY = re.compile(f"{_CURRENCY}$", re.IGNORECASE)
_NO_CENTS = re.compile(r"(?<=[0-9])[.,/][-–]+")  # 500,- and 500/-
_NUMBER = re.compile(
    r"(?P<whole>0|[1-9][0-9]*|[1-9][0-9]{0,2}(?P<mark>[.,'’])(?:[0-9]{2},)*[0-9]{3}(?:(?P=mark)[0-9]{3})*|)"
    r"(?:(?!(?P=mark))[.,](?P<cents>[0-9]{1,2}))?"
)
_NOT_AN_AMOUNT = re.compile(r"\b(?:[US]|sub)-?[0-9]{1,4}\b|\b[0-9]{1,2}(?:st|nd|rd|th|\.?[ºª°])(?!\w)", re.IGNORECASE)
_QUOTED = r'"(?:[^"]|"")*"'


def read_prizes(text: str) -> list[Prize]:
    """`500 + Cup; 300; 100; Medal`, from first place down. Amounts alone may be parted by spaces."""
    text = tidy(text).rstrip("; ")
    if len(signs := dict.fromkeys(re.findall(_SIGN, re.sub(_QUOTED, "", text)))) > 1:
        currencies = joined_by_and(signs)
        raise Refused(tr("the prizes are in {currencies}; give them all in one currency", currencies=currencies))
    if re.fullmatch("[1-9][0-9]+,[1-9][0-9]", text):
        raise _two_ways(text)
    entries = _parted(text, ";|, ")
    places = [place for entry in entries for place in _places(entry, alone=len(entries) == 1)]
    if any(amount > _LARGEST for amount, _ in places):
        raise Refused(tr("'{text}' holds too large an amount", text=text[:30]))
    return [Prize(place, amount, trophy) for place, (amount, trophy) in enumerate(places, 1) if amount or trophy]


def read_amount(text: str) -> int:
    """One sum of money, such as €12,50. Empty is nothing."""
    amounts = _amounts(tidy(text), alone=False) if text.strip() else [0]
    if len(amounts) != 1 or amounts[0] > _LARGEST:
        raise Refused(tr("'{text}' is not an amount, such as 25 or 12.50", text=text.strip()[:20]))
    return amounts[0]


def prize_text(prize: Prize) -> str:
    """As `read_prizes` reads it."""
    parts = [decimal(prize.amount)] if prize.amount else []
    if prize.trophy:
        parts.append(prize.trophy if _reads_back(prize.trophy) else '"' + prize.trophy.replace('"', '""') + '"')
    return " + ".join(parts) or _NO_PRIZE


def _reads_back(trophy: str) -> bool:
    try:
        return read_prizes(trophy) == [Prize(1, 0, trophy)]
    except Refused:
        return False


def _parted(text: str, separator: str) -> list[str]:
    """What stands in quotes stays whole."""
    parts, start = [], 0
    for found in re.finditer(f"{_QUOTED}|({separator})", text):
        if found[1]:
            parts.append(text[start : found.start()].strip())
            start = found.end()
    return [*parts, text[start:].strip()]


def _places(entry: str, alone: bool) -> list[tuple[int, str]]:
    """One place with its amount and trophy, or several that have only amounts."""
    parts = [part for part in _parted(entry, r"\+") if part not in ("", _NO_PRIZE)]
    total, trophies = 0, []
    for part in parts:
        if re.fullmatch(_QUOTED, part):
            trophies.append(part[1:-1].replace('""', '"').strip())
        elif not (amounts := _amounts(part, alone and len(parts) == 1)):
            trophies.append(_trophy(part))
        elif len(amounts) == 1:
            total += amounts[0]
        elif len(parts) == 1:
            return [(amount, "") for amount in amounts]
        else:
            raise _two_ways(entry)
    return [(total, " + ".join(filter(None, trophies)))]


def _trophy(text: str) -> str:
    """U12 and 1st are no amounts; any other figure may be one."""
    if any(sign.isnumeric() for sign in _NOT_AN_AMOUNT.sub("", text)) or _ENDS_IN_CURRENCY.search(text):
        raise Refused(
            tr(
                "'{text}' is not plainly an amount or a trophy; write amounts as in 500 + Cup; 300, "
                'and a trophy with a figure in double quotes, as in "Cup 2027"',
                text=text[:30],
            )
        )
    return text


def _amounts(text: str, alone: bool) -> list[int]:
    """Empty if the text holds anything but amounts and currencies."""
    runs = [run.split() for run in re.split("[/;]", _CURRENCIES.sub(";", _NO_CENTS.sub(" ", text))) if run.strip()]
    is_fraction = re.search(r"\b[0-9]/[0-9]\b", text)
    if is_fraction or not all(re.fullmatch(r"[0-9.,'’]+", number) for run in runs for number in run):
        return []
    return [_amount(number) for run in runs for number in _numbers(run, alone and len(runs) == 1)]


def _numbers(run: list[str], alone: bool) -> list[str]:
    """Spaces part the places in `500 300 100`, and the thousands in `1 500; 800`."""
    joints = [
        (left, right)
        for left, right in pairwise(run)
        if re.fullmatch("[0-9]{1,3}", left) and re.fullmatch("[0-9]{3}([.,][0-9]{1,2})?", right)
    ]
    # No list has a place that starts with 0, and hardly any has one worth more than the place before.
    thousands = [right for left, right in joints if right[0] == "0" or int(left) < int(right[:3])]
    is_one_amount = (len(run) <= 3 and run[-1][0] == "0") or (len(run) == 2 and not alone)
    if thousands and len(joints) == len(run) - 1 and is_one_amount:
        return ["".join(run)]
    if thousands or (joints and not alone):
        raise _two_ways(" ".join(run))
    return run


def _amount(number: str) -> int:
    """A separator before three digits is for thousands, since money has two decimals at most."""
    found = _NUMBER.fullmatch(number)
    if not found:
        raise Refused(
            tr("'{text}' is not an amount; write it as 1500 or 12.50, with semicolons between places", text=number[:30])
        )
    groups = found["whole"].split(",")
    if len(groups) > 1 and (len(groups) > 2 or len(groups[0]) == 3) and groups[-1][0] != "0" and not found["cents"]:
        raise _two_ways(number)  # 500,300 may be two places
    return hundredths(f"{re.sub('[^0-9]', '', found['whole']) or 0}.{found['cents'] or 0}")


def _two_ways(text: str) -> Refused:
    return Refused(
        tr(
            "'{text}' could be read two ways; put semicolons between places, and write amounts as 1500 or 12.50",
            text=text[:30],
        )
    )
