"""Everyone who moves, but traders and fighters."""
