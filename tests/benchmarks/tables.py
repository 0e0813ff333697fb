def markdown(rows, corner, style):
    """A table from {row name: {column name: value}}."""
    columns = list(dict.fromkeys(column for row in rows.values() for column in row))

    def cell(value):
        return format(value, style) if isinstance(value, float) else f"{value:,}" if isinstance(value, int) else value

    lines = [[corner, *columns], ["---"] * (1 + len(columns))]
    lines += [[name, *(cell(row.get(column, "")) for column in columns)] for name, row in rows.items()]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
