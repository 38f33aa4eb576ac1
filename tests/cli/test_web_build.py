import pytest

from tools.web import sources_digest, suits_vite


@pytest.mark.parametrize(
    ("version", "suits"),
    [("", False), ("v18.20.4", False), ("v20.19.0", True), ("v21.7.3", False), ("v22.11.0", False), ("v24.0.0", True)],
)
def test_node_on_the_path_is_used_only_if_vite_runs_on_it(version, suits):
    assert suits_vite(version) == suits


def test_the_client_is_stale_when_a_source_changes_or_goes(tmp_path):
    for folder in ("src", "node_modules"):
        (tmp_path / folder).mkdir()
    source = tmp_path / "src/page.tsx"
    source.write_text("one")
    first = sources_digest(tmp_path)
    (tmp_path / "node_modules/library.js").touch()
    assert sources_digest(tmp_path) == first
    source.write_text("two")
    second = sources_digest(tmp_path)
    source.unlink()
    assert len({first, second, sources_digest(tmp_path)}) == 3
