"""`python3 -m tests`: installs all that the tests need, and runs them. Arguments go to pytest."""

import sys

from referee import bootstrap

bootstrap.launch("pytest", sys.argv[1:], testing=True)
