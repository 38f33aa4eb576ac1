"""The two ways in which an audit can end without success."""


class Disagreement(Exception):
    """The record contradicts itself, the laws of a game or the ladders served."""


class Unreadable(Exception):
    """There is no verdict, because the record could not be had or understood."""
