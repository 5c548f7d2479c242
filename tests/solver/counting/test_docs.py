import doctest


def test_the_examples_in_the_docs_are_true():
    failed, tried = doctest.testfile("../../../docs/counting.md", encoding="utf-8")
    assert tried and not failed
