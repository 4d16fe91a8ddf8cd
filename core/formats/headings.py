"""The headings of players' lists, in English, Portuguese, Italian, Spanish, German and French."""

import re

from touchmove.core.text import folded

# Spelled without case, accents, spaces and punctuation. Only these columns are ever read, so
# e-mail addresses and phone numbers cannot reach the tournament file.
_HEADINGS = {
    "name": "name player playername fullname nome nomecompleto jogador giocatore nominativo cognomeenome "
    "cognomenome nomeecognome nombre jugador nombrecompleto apellidosynombre apellidosnombre teilnehmer spieler "
    "namevorname nom joueur nomprenom nometprenom participant surnamegiven lastnamefirstname",
    "surname": "surname lastname last familyname sobrenome apelido apelidos cognome apellido apellidos nachname "
    "familienname nomdefamille",
    "given": "given givenname givennames firstname first forename primeironome nomeproprio vorname prenom nombres",
    "title": "title fidetitle tit titulo titolo titel titre",
    "rating": "rating rtg rat elo rtng clubrating nationalrating localrating rtgn nrtg rtgnat elon elonacional "
    "elonational elonazionale eloitalia nwz dwz grade classement wertung ratingnacional",
    "fide_rating": "fiderating ratingfide rtgi irtg eloi elofide fideelo elointernacional "
    "elointernational rtgint srtng",
    "fide_id": "fideid idfide fideno fidenr fidenumber numerofide codigofide fidekenn fidecode",
    "national_id": "nationalid identnumber numeronacional codigonacional identnummer identnumero idfsi idno pkz",
    "federation": "fed federation federacao federazione federacion foderation land country pais paese pays",
    "club": "club clubname clubcity clube clubecidade clubciudad clubville circolo verein vereinort school team",
    "sex": "sex gender sexo sesso geschlecht sexe genero fs",
    "born": "born birth birthday birthdate birthyear dateofbirth yearofbirth dob bday nascimento anodenascimento "
    "datadenascimento datadinascita nascita annodinascita fechadenacimiento nacimiento geburt geburtsjahr "
    "geburtsdatum jahrgang naissance anneenaissance datedenaissance nele",
    "tags": "tag tags group gr typ type category categoria categorie",
}
_FIELD_OF = {heading: field for field, headings in _HEADINGS.items() for heading in headings.split()}
FIELDS = tuple(_HEADINGS)


def squeezed(heading: str) -> str:
    return re.sub(r"[^a-z]", "", folded(re.sub(r"\((?!.*fide).*\)", "", heading[:80], flags=re.IGNORECASE)))


def field_of(heading: str) -> str:
    """Empty for a column that is not read."""
    return _FIELD_OF.get(squeezed(heading), "")
