from sheepfold.home import data_folder, secret_key


def test_the_data_folder_can_be_chosen_and_is_not_made_by_asking(monkeypatch, tmp_path):
    monkeypatch.setenv("SHEEPFOLD_HOME", str(tmp_path / "data"))

    assert data_folder() == tmp_path.resolve() / "data"
    assert not data_folder().exists()


def test_each_folder_has_a_private_key_that_outlasts_a_restart(tmp_path):
    read_afresh = secret_key.__wrapped__

    assert read_afresh(tmp_path / "a") == read_afresh(tmp_path / "a") != read_afresh(tmp_path / "b")
    assert (tmp_path / "a" / "secret-key").stat().st_mode & 0o077 == 0
