"""Pablo's house rules."""

from referee.core.house import Option

OPTIONS = {"checked": Option("The referee throws the tomato itself, when it is sure that a word was not sung")}
