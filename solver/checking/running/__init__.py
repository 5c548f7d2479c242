"""Trying a learner's own program on their own machine. The web server never imports this."""

from solver.checking.running.attempt import Attempt
from solver.checking.running.process import Finish, run_command
from solver.checking.running.trial import Trial, try_program

__all__ = ["Attempt", "Finish", "Trial", "run_command", "try_program"]
