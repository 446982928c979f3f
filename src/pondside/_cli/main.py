"""The one place where an error becomes a line on standard error."""

import os
import sys

_INTERRUPTED = 130


def main() -> None:
    try:
        from pondside._cli.commands import app  # slow enough for a Ctrl+C to come meanwhile

        app(prog_name="pondside")
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough; Python would complain again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except (ValueError, OSError) as error:
        sys.exit(f"pondside: {error}")
