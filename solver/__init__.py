"""Rat in a Maze as a library: immutable values in, values and generators out. See docs/library.md.

maze, search, address   the nouns, and a link's query
tracing                 every step of a search, written to be read
listing                 the same paths in the same order, without the wasted work
counting                how many there are, and any one of them, without visiting the rest
answers, totals, replay, landmarks   a question about any search, put to whichever of those is quickest
forms, generate, gallery             mazes from text and to text, and new ones
programs, checking                   the searches as real programs, and a judge of the learner's own
"""
