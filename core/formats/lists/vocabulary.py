"""The words of headings, in English, Portuguese, Italian, Spanish, German and French, by the idea that they carry."""

from enum import Enum, auto


class Idea(Enum):
    NAME = auto()
    SURNAME = auto()
    GIVEN_NAME = auto()
    LAST = auto()
    FIRST = auto()
    SECOND = auto()
    FULL = auto()
    PLAYER = auto()
    CHILD = auto()
    SOMEBODY_ELSE = auto()
    PRIVATE = auto()
    RATING = auto()
    ELO = auto()
    GRADE = auto()  # a rating, a school year or a rank
    DERIVED = auto()
    STANDARD = auto()
    RAPID = auto()
    BLITZ = auto()
    FIDE = auto()
    NATIONAL = auto()
    ID = auto()
    NUMBER = auto()
    K = auto()
    TITLE = auto()
    BIRTH = auto()
    DATE = auto()
    YEAR = auto()
    PART_OF_DATE = auto()
    PLACE = auto()
    AGE = auto()
    GROUP = auto()
    SEX = auto()
    FEDERATION = auto()
    COUNTRY = auto()
    CLUB = auto()
    SCHOOL = auto()
    TEAM = auto()
    FILLER = auto()


# Without case and accents. A word may carry several ideas.
_WORDS = {  # not translated: every language is read at once
    Idea.NAME: "name names nome nomes nombre nombres nom noms nominativo",
    Idea.SURNAME: "surname surnames sobrenome apelido apelidos cognome apellido apellidos nachname familienname zuname",
    Idea.GIVEN_NAME: "forename forenames vorname vornamen prenom prenoms prenome",
    Idea.LAST: "last family famille familia ultimo",
    Idea.FIRST: "first given christian primeiro proprio primer pila paterno",
    Idea.SECOND: "second segundo materno middle",
    Idea.FULL: "full whole complete completo complet vollstandiger voller",
    Idea.PLAYER: "player players participant participants entrant competitor jogador jogadora jogadores atleta "
    "enxadrista xadrezista participante giocatore giocatrice giocatori partecipante jugador jugadora jugadores "
    "ajedrecista deportista spieler spielers spielerin teilnehmer teilnehmers teilnehmerin joueur joueuse joueurs",
    Idea.CHILD: "child childs children student students pupil pupils kid son daughter aluno aluna estudante crianca "
    "filho filha educando alunno alunna studente studentessa bambino bambina figlio figlia allievo ragazzo minore "
    "alumno alumna estudiante nino nina hijo hija menor kind kindes schuler schulers schulerin eleve enfant",
    Idea.SOMEBODY_ELSE: "parent parents guardian guardians carer mother mothers father fathers contact emergency coach "
    "teacher teachers trainer captain arbiter opponent buyer payer billing responsavel encarregado pai mae "
    "professor professora treinador genitore genitori padre madre tutore insegnante istruttore accompagnatore tutor "
    "tutora acudiente apoderado representante responsable profesor entrenador eltern elternteil elternteils mutter "
    "vater erziehungsberechtigte erziehungsberechtigter erziehungsberechtigten lehrer betreuer ansprechpartner pere "
    "mere tuteur entraineur user username login nickname nick short preferred event tournament torneio torneo turnier "
    "tournoi file lichess online com",
    Idea.PRIVATE: "mail email phone telephone mobile cell tel telefone telemovel celular telefono cellulare movil "
    "telefon handy portable whatsapp address morada endereco indirizzo direccion adresse passport passaporte pasaporte "
    "cpf dni nif nie ssn fiscale fiscal documento card iban zip postal postcode",
    Idea.RATING: "rating ratings rat rtng ratng dwz nwz wertung wertungszahl",
    Idea.ELO: "elo rtg",
    Idea.GRADE: "grade grading classement clt ranking punteggio",
    Idea.DERIVED: "change diff difference delta gain var variation variacao variazione variacion performance perf avg "
    "average mean medio media moyen schnitt new novo nuovo nuevo neu nouveau opp peak games old previous limit",
    Idea.STANDARD: "standard std classic classical classico clasico classique lento lent pensado",
    Idea.RAPID: "rapid rapido rapidas rapide rpd quick schnell schnellschach semilampo",
    Idea.BLITZ: "blitz blz lampo relampago",
    Idea.FIDE: "fide int inter international internacional internazionale internationale",
    Idea.NATIONAL: "nat nac naz national nacional nazionale nationale local dwz nwz pkz italia cbx fpx fsi feda ffe "
    "dsb ecf uscf cfc acf icu aicf knsb",
    Idea.ID: "id ident kenn kennung licence license licenca licencia lizenz tessera matricula membership pkz",
    Idea.NUMBER: "no nr num number numero nummer code cod codigo codice",
    Idea.K: "k coefficient coef",
    Idea.TITLE: "title titles tit titulo titulacao titolo titulacion titel titre",
    Idea.BIRTH: "born birth birthday bday dob yob nascimento nasc nascido nascita nato nata nacimiento nacim nacido "
    "geburt geburts geburtstag geb geboren jahrgang jg naissance naiss ne nee",
    Idea.DATE: "date data dt fecha datum",
    Idea.YEAR: "year ano anno jahr annee",
    Idea.PART_OF_DATE: "day month dia mes giorno mese monat jour mois",
    Idea.PLACE: "place city town cidade citta ciudad ville ort lugar luogo lieu local",
    Idea.AGE: "age idade etaria etario eta edad alter alters",
    Idea.GROUP: "tag tags etiqueta etiquetas group gr grp grupo gruppo gruppe groupe typ type tipo "
    "category cat categoria categorie "
    "kategorie escalao faixa fascia tranche altersklasse ak bracket",
    Idea.SEX: "sex gender sexo sesso genere genero geschlecht sexe genre fs",
    Idea.FEDERATION: "fed federation federacao federazione federacion foderation",
    Idea.COUNTRY: "country nation nationality pais nacionalidade paese nazione nazionalita nacionalidad land "
    "nationalitat pays nationalite",
    Idea.CLUB: "club clubs clube circolo societa verein vereins origin",
    Idea.SCHOOL: "school college escola colegio scuola istituto escuela instituto schule schul ecole etablissement",
    Idea.TEAM: "team equipa equipe squadra equipo mannschaft",
    Idea.FILLER: "the your of or and if any what is s please enter current which chess do da de dos das seu sua qual o "
    "a e ou del della dello dell di il la el y su tu des der und oder dein ihr du le l d et votre ton en factor fator "
    "xadrez scacchi ajedrez schach echecs actual atual attuale aktuelle actuel optional required",
}
IDEAS: dict[str, set[Idea]] = {}
for _idea, _words in _WORDS.items():
    for _word in _words.split():
        IDEAS.setdefault(_word, set()).add(_idea)

LETTERS = {"n": Idea.NATIONAL, "i": Idea.FIDE, "s": Idea.STANDARD, "r": Idea.RAPID, "b": Idea.BLITZ}
"""What a lone letter says of a rating, as in RtgI or NRtg."""
