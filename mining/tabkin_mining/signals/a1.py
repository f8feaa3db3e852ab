"""Context applications: were the same sites in use around both pages? (Seeliger et al., A1)"""

from tabkin_mining.papers.overlap import cosine, incidence
from tabkin_mining.papers.usage import accesses, usages
from tabkin_mining.records import Matrix
from tabkin_mining.working_set import Rows, WorkingSet


def a1(ws: WorkingSet, rows: Rows) -> Matrix:
    sites = incidence([[usage.site] if usage.site else [] for usage in ws.derived(usages)] or [[]])
    # The paper's vector U of applications in use, summed over each page's visits.
    return cosine(ws.derived(accesses) @ sites, rows)
