"""What the tests of every route share: a league with one of everything, and requests to make of it."""
