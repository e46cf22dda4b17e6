"""Dividing a sentence into its clauses."""

from collections.abc import Sequence

from simplify_engine.text.clauses.clause import COORDINATORS, Clause, Type
from simplify_engine.text.clauses.clusters import auxiliary, cluster_under, finite_cluster
from simplify_engine.text.tagged import Verb, Word

_CONJUNCTIONS = frozenset(
    """aangezien alvorens doordat hoewel indien mits nadat ofschoon omdat opdat tenzij terwijl totdat voordat zodat
    zodra zolang wanneer naarmate alsof hetgeen zover voorzover""".split()  # noqa: SIM905
)
_ALSO_PREPOSITIONS = frozenset({"tot", "sinds", "nu", "toen", "daar"})
_SUBJECTS = frozenset({"ik", "je", "jij", "u", "hij", "zij", "ze", "we", "wij", "men", "er"})
_ALSO_COMPARE = frozenset({"als", "dan", "zoals", "behalve", "evenals"})


def clauses_of(words: Sequence[Word]) -> list[Clause]:
    """The clauses of one stretch (see `stretches`), in order of their first word. Empty if it is not understood."""
    return _Reader(words).read()


class _NotUnderstood(Exception):
    pass


class _Reader:
    """Reads from left to right, keeping the clauses that are still open on a stack."""

    def __init__(self, words: Sequence[Word]) -> None:
        self.words = words
        self.stack = [Clause(Type.MAIN, int(bool(words) and words[0].lower in COORDINATORS - {"dus"}))]
        self.clauses = [self.stack[0]]
        self.owners: list[Clause] = []

    def read(self) -> list[Clause]:
        try:
            while len(self.owners) < len(self.words):
                self._take(len(self.owners))
        except _NotUnderstood:
            return []
        if any(not clause.cluster for clause in self.clauses if clause.type is not Type.MAIN):
            return []
        for index, owner in enumerate(self.owners):
            if index >= owner.start and not (self.words[index].is_mark and index + 1 == len(self.words)):
                owner.own.append(index)
                around: Clause | None = owner
                while around and not self.words[index].is_mark:
                    around.end, around = index + 1, around.parent
        return sorted(self.clauses, key=lambda clause: clause.start)

    def _take(self, index: int) -> None:
        word, width = self.words[index], 1
        if word.text in (",", ";"):
            self._close_finished()
        elif opened := self._opens(index):
            self._open(Clause(opened, index, self.stack[-1]))
        elif word.verb or (word.lower == "te" and index + 1 < len(self.words) and self.words[index + 1].verb):
            width = self._take_verbs(index)
        self.owners += [self.stack[-1]] * width

    def _open(self, clause: Clause) -> None:
        self.stack.append(clause)
        self.clauses.append(clause)

    def _close_finished(self) -> None:
        while self.stack[-1].type is not Type.MAIN and self.stack[-1].cluster:
            self.stack.pop()

    def _opens(self, index: int) -> Type | None:
        word, rest = self.words[index], self.words[index + 1 :]
        first_verb = next((at for at, later in enumerate(rest) if later.verb), None)
        if first_verb is None:
            return None
        if (
            word.lower in ("om", "teneinde", "zonder", "alvorens")
            and word.role == "mark"
            and any(w.lower == "te" for w in rest)
        ):
            return Type.INFINITIVE
        if index == 0 and rest[-1].text == "?" and word.tagged("VNW", "BW"):
            return None
        if word.lower == "zover" and self.words[index - 1].lower != "voor":
            return None
        after_verb = rest[first_verb + 1 : first_verb + 2]
        if (
            word.lower == "als"
            and rest[0].tagged("N|", "ADJ", "WW|vd")
            and any(w.lower in _SUBJECTS for w in after_verb)
        ):
            return None  # A role: "Als inwoner mag u stemmen".
        if word.lower in _CONJUNCTIONS or (word.lower in _ALSO_PREPOSITIONS and word.role == "mark"):
            return Type.SUBORDINATE
        if word.tagged("VG|onder"):
            heads = [later for later in rest if word.depends_on(later)]
            speaks = rest[0].tagged("VNW|pers") or rest[0].lower in ("er", "dat") or any(head.verb for head in heads)
            unbroken = not rest[first_verb - 1].is_mark if first_verb else rest[0].lower == "blijkt"
            compares = word.lower in _ALSO_COMPARE and not (unbroken and (speaks or index == 0))
            return None if compares else Type.SUBORDINATE
        asks = (word.lower.startswith("waar") and word.tagged("BW")) or word.lower in ("hoe", "hoeveel", "hoelang")
        return Type.RELATIVE if asks or word.tagged("VNW|betr", "VNW|vb") else None

    def _take_verbs(self, index: int) -> int:
        """Gives the verbs from here on to their clause, and returns how many words that took."""
        top, word = self.stack[-1], self.words[index]
        if top.type is not Type.MAIN and not top.cluster:
            return self._end_clause(top, index)
        if self._is_finite(index):
            return self._take_finite(index)
        waiting = next((clause for clause in reversed(self.stack) if self._awaits_verbs(clause)), None)
        if waiting and waiting is not top and top.type is Type.RELATIVE:
            del self.stack[self.stack.index(waiting) + 1 :]
            return self._take_verbs(index)
        if top is waiting and (cluster := cluster_under(self.words, index, top.finite or 0)):
            top.cluster = cluster
            return len(cluster)
        if word.verb:
            top.more_verbs.append(index)
        return 1

    def _awaits_verbs(self, clause: Clause) -> bool:
        return not clause.cluster and (clause.type is not Type.MAIN or clause.finite is not None)

    def _is_finite(self, index: int) -> bool:
        """Whether a verb outside an open subordinate clause is finite, by its place as much as by its tag."""
        word, main = self.words[index], self.stack[0]
        if not word.can_be(Verb.FINITE) or self.words[index - 1].lower == "te":
            return False
        if main.finite is None:
            rest = self.words[index + 1 :]
            goes_on = bool(index and rest and not rest[0].is_mark)
            return word.verb is Verb.FINITE or (goes_on and all(later.verb is not Verb.FINITE for later in rest))
        if word.verb is not Verb.FINITE:
            return False
        if main.cluster or not auxiliary(self.words[main.finite]) or not cluster_under(self.words, index, main.finite):
            return True
        boundary = self._boundary(main, index)
        if boundary is None:
            return False
        if self.words[boundary].is_mark:
            return any(later.is_subject for later in self.words[boundary : index + 2])
        return self.words[boundary - 1].is_mark or self._joins_verb(self.words[boundary], index)

    def _end_clause(self, clause: Clause, index: int) -> int:
        word = self.words[index]
        if clause.type is Type.INFINITIVE:
            if word.verb is Verb.FINITE and not word.can_be(Verb.INFINITIVE):
                raise _NotUnderstood
            if word.lower == "te":
                clause.cluster = cluster_under(self.words, index, index + 1)
        elif found := finite_cluster(self.words, index):
            clause.finite, clause.cluster = found
            # A subject after the verbs belongs to a main clause: "Als uw buurman mag u dat weten".
            if any(after.lower in _SUBJECTS for after in self.words[clause.cluster.stop :][:1]):
                raise _NotUnderstood
        elif word.verb:
            clause.more_verbs.append(index)
        return len(clause.cluster) or 1

    def _take_finite(self, index: int) -> int:
        top = self.stack[-1]
        boundary = self._boundary(top, index)
        if top.type is not Type.MAIN and boundary is not None and self._continues(top, boundary, index):
            self.stack.pop()
            return self._coordinate(Clause(top.type, boundary + 1, top.parent, follows=top), index)
        self._close_finished()
        top = self.stack[-1]
        if top.type is not Type.MAIN:
            return self._end_clause(top, index)
        if top.finite is None:
            top.finite = index
            return 1
        if (boundary := self._boundary(top, index)) is None:
            raise _NotUnderstood
        self.stack.pop()
        return self._coordinate(Clause(Type.MAIN, boundary + 1, follows=top), index)

    def _continues(self, clause: Clause, boundary: int, index: int) -> bool:
        """Whether what follows "en" is a second subordinate clause rather than a main one."""
        if self.words[boundary].lower not in ("en", "of", "maar"):
            return False
        after = self.words[found[1].stop if (found := finite_cluster(self.words, index)) else index + 1 :]
        if self.stack[0].finite is None:
            return any(word.verb is Verb.FINITE for word in after)
        return not after or after[0].is_mark or bool(self.words[index - 1].verb and index - 1 > boundary)

    def _coordinate(self, clause: Clause, index: int) -> int:
        """Starts a clause some way back, now that its finite verb shows that it is one."""
        for inner in self.clauses:
            if inner.start >= clause.start and (not inner.parent or inner.parent.start < clause.start):
                inner.parent = clause
        for at in range(clause.start, index):
            if self.owners[at].start < clause.start:
                self.owners[at].more_verbs = [verb for verb in self.owners[at].more_verbs if verb != at]
                self.owners[at] = clause
        if self.words[clause.start - 1].lower in COORDINATORS:
            self.owners[clause.start - 1] = clause
        self._open(clause)
        if clause.type is Type.MAIN:
            clause.finite = index
            return 1
        first = next(at for at in range(clause.start, index + 1) if all(w.verb for w in self.words[at : index + 1]))
        return max(self._end_clause(clause, first) - (index - first), 1)

    def _boundary(self, clause: Clause, index: int) -> int | None:
        """The coordinator or mark at which a new clause starts, between a clause's last verb and a new finite one."""
        last = max([clause.finite or 0, *clause.cluster])
        found = [
            at
            for at in range(last + 1, index)
            if (
                self.words[at].text in (",", ";")
                or (self.words[at].lower in COORDINATORS and self.words[at].tagged("VG"))
            )
            and not (self.owners[at].cluster and at < self.owners[at].cluster.start)
            and [word.lower for word in self.words[at - 1 : at + 2]] != ["tot", "en", "met"]
            and not (self.words[at].is_mark and self.words[at + 1].lower in COORDINATORS)
        ]
        strong = [at for at in found if self.words[at].lower in (";", "want") or self.words[at - 1].text in (",", ";")]
        # Of several, the parser must pick one: the others join nouns.
        verbal = [at for at in found if self.words[at].role == "cc" and self._joins_verb(self.words[at], index)]
        close = [
            at for at in found if at == index - 2 and self.words[at].is_mark and self.words[at + 1].tagged("VNW", "BW")
        ]
        return next((choice[0] for choice in (strong, found, close, verbal) if len(choice) == 1), None)

    def _joins_verb(self, coordinator: Word, index: int) -> bool:
        return any(coordinator.depends_on(word) for word in self.words[index:])
