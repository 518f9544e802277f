"""The least window that the arcade draws in."""

LEAST_COLUMNS, LEAST_ROWS = 80, 24
TMUX_ADVICE = "For one more row, run: tmux set status off"


def is_too_small(columns: int, rows: int) -> bool:
    return columns < LEAST_COLUMNS or rows < LEAST_ROWS
