"""What eggfold raises, beside the TypeError and ValueError of a wrong argument."""


class Error(Exception):
    """The base of eggfold's exceptions."""


class DiagnosticError(Error):
    """A fault in a program or a rule. It prints as `file:line:column: error: …`, with the source line and a caret."""

    def __init__(self, whole: str, file: str, line: int, column: int, message: str, excerpt: str) -> None:
        # Pickling, as between processes, rebuilds an exception from its `args`.
        super().__init__(whole, file, line, column, message, excerpt)
        self.file = file
        self.line = line
        self.column = column
        self.message = message
        self.excerpt = excerpt

    def __str__(self) -> str:
        return str(self.args[0])


class UnsupportedError(Error):
    """A function cannot be taken out of its framework or put back into it. The message says why."""
