"""The statement for a page of a ranking."""


def ranking(columns: str, source: str, score: str, first_parameter: int) -> str:
    """Its parameters from that number on are a page's negated score, player and limit. Equal scores share a position.

    It walks an index on the negated score and the player from the top, and stops at the page's end.
    """
    behind, player_id, limit = (f"${first_parameter + each}" for each in range(3))
    # The inner LIMIT is none, but the planner cannot see that, and so prefers the index to sorting all.
    return f"""
        SELECT {columns}, position FROM (
            SELECT *, rank() OVER (ORDER BY behind ROWS CURRENT ROW) AS position FROM (
                SELECT {columns}, -{score} AS behind FROM {source}
                ORDER BY behind, player_id LIMIT (SELECT NULL::bigint)
            ) AS best_first
        ) AS ranked
        WHERE (behind, player_id) > ({behind}::bigint, {player_id}) ORDER BY behind, player_id LIMIT {limit}"""
