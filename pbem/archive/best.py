"""The best results of games that are played against the rules alone."""

from dataclasses import dataclass

from django.db.models import Count, QuerySet

from pbem.archive.models import Company, Listing
from pbem.archive.search import listed, with_players
from pbem.archive.variants import in_words

SHOWN = 20


@dataclass(frozen=True)
class Board:
    """Scores can be compared only under the same options and in the same company."""

    kind: str
    variant: str
    company: str
    games: int

    @property
    def key(self) -> str:
        return " ".join([self.company, *self.variant.split()])

    @property
    def title(self) -> str:
        options = in_words(self.kind, self.variant) or "Default options"
        return f"{options} ({Company(self.company).label.lower()})"

    def best(self) -> QuerySet[Listing]:
        played = _with_feats(self.kind).filter(variant=self.variant, company=self.company)
        order = ("-feat__is_won", "-feat__score", "rounds", "date")
        return with_players(played).select_related("feat").order_by(*order)[:SHOWN]


def boards_of(kind: str) -> list[Board]:
    groups = _with_feats(kind).values_list("variant", "company").annotate(games=Count("pk"))
    return [Board(kind, *group) for group in groups.order_by("-company", "variant")]


def _with_feats(kind: str) -> QuerySet[Listing]:
    return listed().filter(kind=kind, feat__isnull=False)
