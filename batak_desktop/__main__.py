"""Where the `batak` command and its bots' process start."""

import sys

from .unused_modules import leave_out_openssl


def main() -> int:
    leave_out_openssl()
    from .bots.process.serve import serve_if_asked

    serve_if_asked()
    from . import cli

    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
