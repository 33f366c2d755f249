def test_total():
    assert sum([2, 3]) == 5


def test_coupon():
    assert 10 - 1 == 9
