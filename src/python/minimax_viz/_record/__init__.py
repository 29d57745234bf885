"""Recording a program's own search, and writing it as a log for the command to audit and draw."""
