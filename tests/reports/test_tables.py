"""The writer of Markdown tables."""

from comity.reports.tables import markdown_table


def test_a_pipe_in_a_cell_is_escaped_once():
    table = markdown_table(["name", "n"], [["a|b", 1], [r"c\|d", 2]])
    assert table.splitlines() == ["| name | n |", "| --- | --- |", r"| a\|b | 1 |", r"| c\|d | 2 |"]


def test_aligned_columns_line_up():
    table = markdown_table(["system", "F1"], [["lead", "0.125"]], aligned=True)
    assert table.splitlines() == ["| system | F1    |", "| ------ | ----- |", "| lead   | 0.125 |"]
