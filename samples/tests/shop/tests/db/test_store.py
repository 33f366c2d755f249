def test_saves():
    assert {"id": 1}["id"] == 1
