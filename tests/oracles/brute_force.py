"""FIDE's Dutch system read literally: generate every candidate in order, and keep the first of the best.

It shares no code with the engine, and is far too slow for more than a dozen players.
A player's rounds are (opponent or None, colour or None, TRF letter, points).
"""

from functools import cache
from itertools import combinations, permutations


class Player:
    def __init__(self, number, everybody, rules):
        rounds = everybody[number]
        self.number = number
        self.score = sum(points for *_, points in rounds)
        played = [(opponent, colour) for opponent, colour, letter, _ in rounds if letter in "1=0"]
        self.met = {opponent for opponent, _ in played}
        self.colours = [colour for _, colour in played]
        self.difference = self.colours.count("w") - self.colours.count("b")
        self.unplayed = len(rounds) - len(played)
        self.may_have_bye = not any(letter in "UF+" for _, _, letter, _ in rounds)
        self.topscorer = rules["last_round"] and self.score > len(rounds) * rules["win"] / 2
        self.floats = []
        for index, (opponent, _, letter, points) in enumerate(rounds):
            if letter in "1=0":
                own, other = (sum(r[3] for r in everybody[n][:index]) for n in (number, opponent))
                self.floats.append("down" if own > other else "up" if own < other else None)
            else:
                self.floats.append("down" if letter == "U" or points > 0 else None)
        if not self.colours:
            self.strength, self.wants = 0, None
        elif abs(self.difference) > 1:
            self.strength, self.wants = 3, "b" if self.difference > 0 else "w"
        elif len(self.colours) > 1 and self.colours[-1] == self.colours[-2]:
            self.strength, self.wants = 3, opposite(self.colours[-1])
        elif self.difference:
            self.strength, self.wants = 2, "b" if self.difference > 0 else "w"
        else:
            self.strength, self.wants = 1, opposite(self.colours[-1])

    def floated(self, way, ago):
        return len(self.floats) >= ago and self.floats[-ago] == way


def opposite(colour):
    return "b" if colour == "w" else "w"


def rank(player):
    return -player.score, player.number


def homogeneous(players, pairs):
    """3.6, 4.2 and 4.3."""
    s1, s2 = range(pairs), range(pairs, len(players))
    exchanges = [(out, into) for n in range(pairs + 1) for out in combinations(s1, n) for into in combinations(s2, n)]
    exchanges.sort(key=lambda e: (len(e[0]), sum(e[1]) - sum(e[0]), [-bsn for bsn in reversed(e[0])], e[1]))
    for out, into in exchanges:
        upper = sorted(set(s1) - set(out) | set(into))
        for lower in permutations(sorted(set(s2) - set(into) | set(out)), pairs):
            yield [(players[a], players[b]) for a, b in zip(upper, lower)]


def candidates(moved_down, residents, moved_pairs, pairs):
    """3.7 and 4.4."""
    for paired in combinations(moved_down, moved_pairs):
        for opponents in permutations(residents, moved_pairs):
            remainder = [player for player in residents if player not in opponents]
            for rest in homogeneous(remainder, pairs - moved_pairs):
                yield list(zip(paired, opponents)) + rest


class Round:
    def __init__(self, everybody, present, rules):
        self.rules = rules
        self.players = sorted((Player(n, everybody, rules) for n in present), key=rank)
        counted = [n for n in sorted(everybody) if n in present or any(r[0] or r[2] == "U" for r in everybody[n])]
        self.parity = {number: place % 2 for place, number in enumerate(counted, 1)}
        self.can_pair = cache(self.can_pair)
        self.bye_score = None
        if len(self.players) % 2:
            able = [p for p in self.players if p.may_have_bye and self.can_pair(frozenset(self.players) - {p})]
            self.bye_score = min((player.score for player in able), default=None)

    def compatible(self, a, b):
        clash = a.strength == b.strength == 3 and a.wants == b.wants and not (a.topscorer or b.topscorer)
        return b.number not in a.met and not clash and {a.number, b.number} not in self.rules["forbidden"]

    def can_pair(self, players):
        if not players:
            return True
        first = min(players, key=rank)
        return any(self.compatible(first, p) and self.can_pair(players - {first, p}) for p in players - {first})

    def completes(self, players):
        """C4 and C5."""
        players = frozenset(players)
        if len(players) % 2 == 0:
            return self.can_pair(players)
        return any(p.may_have_bye and p.score == self.bye_score and self.can_pair(players - {p}) for p in players)

    def colour_of(self, a, b):
        """Article 5, for player a."""
        if rank(a) > rank(b):
            return opposite(self.colour_of(b, a))
        if not a.wants and not b.wants:
            return self.rules["first_colour"] if self.parity[a.number] else opposite(self.rules["first_colour"])
        if a.wants != b.wants:
            return a.wants or opposite(b.wants)
        if a.strength != b.strength:
            return a.wants if a.strength > b.strength else opposite(a.wants)
        if a.strength == 3 and abs(a.difference) != abs(b.difference):
            return a.wants if abs(a.difference) > abs(b.difference) else opposite(a.wants)
        for back in range(1, min(len(a.colours), len(b.colours)) + 1):
            if a.colours[-back] != b.colours[-back]:
                return opposite(a.colours[-back])
        return a.wants

    def legal_candidates(self, moved_down, residents, lower):
        """Those with the most pairs (C6), in the order of generation."""
        players = moved_down + residents
        for pairs in range(len(players) // 2, -1, -1):
            found = []
            for moved_pairs in range(min(len(moved_down), len(residents), pairs), -1, -1):
                if 2 * (pairs - moved_pairs) <= len(residents) - moved_pairs:
                    for candidate in candidates(moved_down, residents, moved_pairs, pairs):
                        floaters = [p for p in players if not any(p in pair for pair in candidate)]
                        if all(self.compatible(*pair) for pair in candidate) and self.completes(floaters + lower):
                            found.append((candidate, floaters))
            if found:
                return found
        raise AssertionError("C4 leaves every bracket a candidate")

    def quality(self, pairs, floaters, moved_down, residents, next_best):
        def descending(numbers):
            return sorted(numbers, reverse=True)

        score = residents[0].score
        gives_bye = len(floaters) == 1 and self.bye_score is not None and score <= self.bye_score
        top = [(a, self.colour_of(a, b)) for p in pairs if p[0].topscorer or p[1].topscorer for a, b in (p, p[::-1])]
        clashes = [(a, b) for a, b in pairs if a.wants and a.wants == b.wants]
        upfloats = [(a, b) for a, b in pairs if a in moved_down]
        criteria = [
            descending(p.score for p in floaters),
            next_best(tuple(floaters)),
            floaters[0].unplayed if gives_bye else 0,
            sum(abs(p.difference + (1 if colour == "w" else -1)) > 2 for p, colour in top),
            sum(p.colours[-2:] == [colour, colour] for p, colour in top),
            len(clashes),
            sum(min(a.strength, b.strength) == 2 for a, b in clashes),
        ]
        for ago in 1, 2:
            criteria.append(sum(p in residents and p.floated("down", ago) for p in floaters))
            criteria.append(sum(b.floated("up", ago) for _, b in upfloats))
        for ago in 1, 2:
            criteria.append(descending(p.score for p in floaters if p in moved_down and p.floated("down", ago)))
            criteria.append(descending(a.score for a, b in upfloats if b.floated("up", ago)))
        return criteria

    def bracket(self, moved_down, residents, lower):
        following = [player for player in lower if player.score == lower[0].score]

        @cache
        def next_best(floaters):
            if not lower:
                return ()
            options = self.legal_candidates(list(floaters), following, lower[len(following) :])
            return min((len(rest), sorted((p.score for p in rest), reverse=True)) for _, rest in options)

        options = self.legal_candidates(moved_down, residents, lower)
        return min(options, key=lambda option: self.quality(*option, moved_down, residents, next_best))

    def pairing(self):
        """A set of (White, Black), with (player, None) for the bye; None if there is no legal pairing."""
        if not self.completes(self.players):
            return None
        pairing, moved_down, rest = set(), [], self.players
        while rest:
            residents = [player for player in rest if player.score == rest[0].score]
            rest = rest[len(residents) :]
            pairs, moved_down = self.bracket(moved_down, residents, rest)
            pairing |= {(a.number, b.number)[:: 1 if self.colour_of(a, b) == "w" else -1] for a, b in pairs}
        return pairing | {(player.number, None) for player in moved_down}
