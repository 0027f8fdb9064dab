"""A kind of contract for import-linter, whose own kinds can only forbid packages by name."""

import sys

from importlinter import Contract, ContractCheck, fields, output


class StandardLibraryOnly(Contract):
    """The packages `modules` import only from themselves and from the standard library."""

    modules = fields.ListField(subfield=fields.ModuleField())

    def check(self, graph, verbose):
        inside = {m.name for m in self.modules}
        inside |= {module for package in inside for module in graph.find_descendants(package)}
        foreign = [
            f"{module} -> {imported}"
            for module in sorted(inside)
            for imported in sorted(graph.find_modules_directly_imported_by(module) - inside)
            if imported not in sys.stdlib_module_names
        ]
        return ContractCheck(kept=not foreign, metadata={"foreign": foreign})

    def render_broken_contract(self, check):
        for line in check.metadata["foreign"]:
            output.print_error(line, bold=False)
