package dev.tinsel.runner.e2e;

import java.io.IOException;

/** Writes day 1 of 2021 as a plain class without a view, and its input. */
final class Days {
    /** From S, the way to E takes 6 steps around the wall. The cell at x 4, y 2 cannot be reached. */
    static final String ROOM = "S#E.#\n.#.#.\n...#.\n";

    static final String WALK =
            "return search.from(grid.find('S')).bfs(grid.steps(\".SE\")).costTo(grid.find('E')::equals);";

    private Days() {}

    /** Takes the statements of part 1, which has a {@code search} and a {@code grid}, and more members. */
    static void write(Shell shell, String part1, String members) throws IOException {
        shell.write("plugins/2021/Day01.java", """
                import dev.tinsel.api.*;
                class Day01 {
                    Object part1(Grid grid, Context context) { var search = context.search(); %s }
                    %s
                }""".formatted(part1, members));
        if (!shell.workspace.resolve("inputs").toFile().exists()) {
            shell.write("inputs/2021/01.txt", ROOM);
        }
    }
}
