"""What the requests read, summed up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from league_cli.bench import Figures
from league_cli.bench.lists.plans import Reading

MOST_NAMED = 5


@dataclass(frozen=True)
class Visit:
    """One request, under one kind of plan."""

    route: str
    request: str
    readings: Sequence[Reading]

    @property
    def rows(self) -> int:
        return sum(each.rows for each in self.readings)

    @property
    def pages(self) -> int:
        return sum(each.pages for each in self.readings)


@dataclass(frozen=True)
class Findings:
    visits: Sequence[Visit]
    slowest: str
    slowest_ms: float

    @property
    def scans(self) -> list[tuple[Visit, Reading]]:
        return [(visit, each) for visit in self.visits for each in visit.readings if each.scanned]

    def figures(self) -> Figures:
        return {
            "routes": len({each.route for each in self.visits}),
            "requests": len(self.visits),
            "scans": len(self.scans),
            "most_rows_read": max(each.rows for each in self.visits),
            "most_pages_read": max(each.pages for each in self.visits),
            "slowest_ms": self.slowest_ms,
        }

    def remarks(self, most: int = MOST_NAMED) -> Iterator[str]:
        for statement, (visit, reading) in {each[1].statement: each for each in self.scans}.items():
            yield f"{visit.request} scans {', '.join(reading.scanned)}: {statement}"
        worst_of_route = {each.route: each for each in sorted(self.visits, key=lambda visit: visit.rows)}
        for visit in sorted(worst_of_route.values(), key=lambda visit: -visit.rows)[:most]:
            yield f"{visit.rows} rows and {visit.pages} pages: {visit.request}"
        yield f"The most pages: {max(self.visits, key=lambda visit: visit.pages).request}"
        yield f"The slowest: {self.slowest}"
