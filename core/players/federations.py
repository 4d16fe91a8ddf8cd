"""FIDE's three letters for a federation, from its country's name."""

from functools import cache

from touchmove.core.language.text import words

_LANGUAGES = "en", "pt", "pt_PT", "it", "es", "de", "fr"
# FIDE's code, then the country's two letters in ISO 3166.
# not translated
_COUNTRIES = """
AFG AF  ALB AL  ALG DZ  AND AD  ANG AO  ANT AG  ARG AR  ARM AM  ARU AW  AUS AU  AUT AT  AZE AZ  BAH BS  BAN BD  BAR BB
BDI BI  BEL BE  BER BM  BHU BT  BIH BA  BIZ BZ  BLR BY  BOL BO  BOT BW  BRA BR  BRN BH  BRU BN  BUL BG  BUR BF  CAF CF
CAM KH  CAN CA  CAY KY  CGO CG  CHA TD  CHI CL  CHN CN  CIV CI  CMR CM  COD CD  COL CO  COM KM  CPV CV  CRC CR  CRO HR
CUB CU  CYP CY  CZE CZ  DEN DK  DJI DJ  DMA DM  DOM DO  ECU EC  EGY EG  ERI ER  ESA SV  ESP ES  EST EE  ETH ET  FAI FO
FIJ FJ  FIN FI  FRA FR  GAB GA  GAM GM  GCI GG  GEO GE  GEQ GQ  GER DE  GHA GH  GRE GR  GRN GD  GUA GT  GUM GU  GUY GY
HAI HT  HKG HK  HON HN  HUN HU  INA ID  IND IN  IOM IM  IRI IR  IRL IE  IRQ IQ  ISL IS  ISR IL  ISV VI  ITA IT  IVB VG
JAM JM  JCI JE  JOR JO  JPN JP  KAZ KZ  KEN KE  KGZ KG  KOR KR  KOS XK  KSA SA  KUW KW  LAO LA  LAT LV  LBA LY  LBN LB
LBR LR  LCA LC  LES LS  LIE LI  LTU LT  LUX LU  MAC MO  MAD MG  MAR MA  MAS MY  MAW MW  MDA MD  MDV MV  MEX MX  MGL MN
MKD MK  MLI ML  MLT MT  MNC MC  MNE ME  MOZ MZ  MRI MU  MTN MR  MYA MM  NAM NA  NCA NI  NED NL  NEP NP  NGR NG  NIG NE
NOR NO  NRU NR  NZL NZ  OMA OM  PAK PK  PAN PA  PAR PY  PER PE  PHI PH  PLE PS  PLW PW  PNG PG  POL PL  POR PT  PUR PR
QAT QA  ROU RO  RSA ZA  RUS RU  RWA RW  SEN SN  SEY SC  SGP SG  SKN KN  SLE SL  SLO SI  SMR SM  SOL SB  SOM SO  SRB RS
SRI LK  SSD SS  STP ST  SUD SD  SUI CH  SUR SR  SVK SK  SWE SE  SWZ SZ  SYR SY  TAN TZ  TGA TO  THA TH  TJK TJ  TKM TM
TLS TL  TOG TG  TPE TW  TTO TT  TUN TN  TUR TR  UAE AE  UGA UG  UKR UA  URU UY  USA US  UZB UZ  VAN VU  VEN VE  VIE VN
VIN VC  YEM YE  ZAM ZM  ZIM ZW
"""
# Federations that are no country of ISO's, and names that its list has given up.
# not translated: they are looked for in lists
_OTHER_NAMES = {
    "ENG": "England, Inglaterra, Inghilterra, Angleterre",
    "SCO": "Scotland, Escócia, Scozia, Schottland, Écosse",
    "WLS": "Wales, Gales, País de Gales, Galles, Pays de Galles",
    "FID": "FIDE",
    "CZE": "Czech Republic",
    "TUR": "Turkey",
    "NED": "Holland, Holanda, Olanda, The Netherlands",
    "USA": "United States of America",
    "TPE": "Chinese Taipei",
    "HKG": "Hong Kong",
    "MAC": "Macau, Macao",
    "PLE": "Palestine",
    "CIV": "Ivory Coast",
    "MYA": "Myanmar",
}


def federation_code(text: str) -> str:
    """Three letters are taken for a code. Empty if it is neither that nor a country's name in the six languages."""
    text = text.strip()
    if len(text) == 3 and text.isascii() and text.isalpha():
        return text.upper()
    return _codes_by_name().get(_plain(text), "") if text else ""


def _plain(name: str) -> str:
    return " ".join(word for word in words(name) if word != "and")


@cache
def _codes_by_name() -> dict[str, str]:
    from babel import Locale  # slow to import, and most lists give the codes

    pairs = list(zip(_COUNTRIES.split()[::2], _COUNTRIES.split()[1::2]))
    codes: dict[str, str] = {}
    for language in _LANGUAGES:
        names = Locale.parse(language).territories
        codes |= {_plain(names[country]): code for code, country in pairs}
    return codes | {_plain(name): code for code, names in _OTHER_NAMES.items() for name in names.split(",")}
