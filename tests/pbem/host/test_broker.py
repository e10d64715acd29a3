"""The folder broker survives what a power cut leaves behind."""

from kombu import Connection


def test_messages_come_in_order_past_torn_files(tmp_path):
    options = {"data_folder_in": str(tmp_path), "control_folder": str(tmp_path)}
    (tmp_path / "0_a.turns.msg").write_bytes(b"")
    (tmp_path / "0_b.turns.msg").write_bytes(b'{"body": "half')
    with Connection(
        "localhost", transport="pbem.host.broker:Transport", transport_options=options
    ) as broker:
        queue = broker.SimpleQueue("turns", no_ack=True)
        for number in range(20):
            queue.put(number)

        assert [queue.get_nowait().payload for _ in range(20)] == list(range(20))
    assert list(tmp_path.iterdir()) == []
