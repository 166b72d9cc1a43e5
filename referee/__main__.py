"""`python3 -m referee`: the program, set up first if this is a checkout and no environment has it installed."""

import sys
from importlib.metadata import distributions

from referee import bootstrap

if (bootstrap.CHECKOUT / "uv.lock").is_file() and not any(distributions(name="referee")):
    bootstrap.launch("referee", sys.argv[1:])

from referee.ui.cli.main import main

raise SystemExit(main())
